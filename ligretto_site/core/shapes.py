"""What the shapes of answers are made of. Each is a TypedDict, and its schema follows from it."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from typing_extensions import TypedDict

Shape = TypeVar("Shape")

# `PileView` is published as `Pile`: in Python, that name is taken by the thing itself.
SUFFIX = "View"
# A fact about a choice of shapes: later releases may add to them. It lists their common fields.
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
        # A callable is asked only now, when every app has added to it.
        known = {name: each() if callable(each) else each for name, each in self.facts.items()}
        return {**handler(schema), **known}


@dataclass(frozen=True, eq=False)
class DescribedAs:
    """For `Annotated`: the schema is that of another type, such as one that is put together."""

    shape: Any

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler.generate_schema(self.shape)


Timestamp = Annotated[str, Facts(format="date-time")]


class Page(TypedDict):
    """Each kind of page adds its `results`."""

    next: str | None
    """The URL of the next page."""
