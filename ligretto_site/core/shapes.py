"""Helpers for shapes: the TypedDicts that describe answers, and from which the schema is made."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from typing_extensions import TypedDict

Shape = TypeVar("Shape")

# `PileView` is published as `Pile`: in Python, that name is taken by the thing itself.
SUFFIX = "View"
# Marks a union that later releases may add shapes to. Its value lists their common fields.
MAY_GROW = "mayGrow"
FACTS: dict[Any, dict[str, Any]] = {}


def name_of(shape: Any) -> str:
    return str(shape.__name__).removesuffix(SUFFIX)


class Facts:
    """What JSON Schema should say beyond a Python type: in `Annotated`, or on a TypedDict."""

    def __init__(self, **facts: Any) -> None:
        self.facts = facts

    def __call__(self, shape: Shape) -> Shape:
        FACTS.setdefault(shape, {}).update(self.facts)
        return shape

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        # A callable fact is evaluated only now, when every app has added to its value.
        known = {name: each() if callable(each) else each for name, each in self.facts.items()}
        return {**handler(schema), **known}


@dataclass(frozen=True, eq=False)
class DescribedAs:
    """For `Annotated`: uses the schema of another type, such as one built at run time."""

    shape: Any

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler.generate_schema(self.shape)


Timestamp = Annotated[str, Facts(format="date-time")]


class Page(TypedDict):
    """Each kind of page adds its `results`."""

    next: str | None
    """The URL of the next page."""
