"""JSON Schema from typed shapes, in the form that generators of clients read best."""

import warnings
from collections.abc import Iterable
from functools import cache
from itertools import chain
from types import GenericAlias
from typing import Any

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import is_typeddict

from ligretto_site.core.json import Json
from ligretto_site.core.shapes import FACTS, SUFFIX, name_of

# Pydantic warns that it does not enforce ReadOnly, which is there for mypy alone.
warnings.filterwarnings("ignore", ".* is using the `ReadOnly` qualifier")

CONFIG = ConfigDict(use_attribute_docstrings=True)


def describe(shapes: Iterable[Any], prefix: str) -> Json:
    """The schemas of these shapes and their parts, by name. References begin with `prefix`."""
    every: Any = GenericAlias(tuple, tuple(shapes))
    schema = TypeAdapter[Any](every, config=CONFIG).json_schema(
        ref_template=prefix + "{model}", schema_generator=_Generator
    )
    return {name: _tagged(each, schema["$defs"]) for name, each in schema["$defs"].items()}


class _Generator(GenerateJsonSchema):
    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).removesuffix(SUFFIX)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: Any, parent_key: str | None = None) -> Any:
        """Turns sorting off, so that fields stay in the order in which they were written."""
        return value

    def typed_dict_schema(self, schema: Any) -> Any:
        described = super().typed_dict_schema(schema) | FACTS.get(schema["cls"], {})
        for name, description in _inherited_descriptions(schema["cls"]).items():
            described["properties"][name].setdefault("description", description)
        return described

    def get_union_of_schemas(self, schemas: list[Any]) -> Any:
        members = [each for one in schemas for each in one.get("oneOf", [one])]
        if any("$ref" in member for member in members):
            return {"oneOf": members}
        kinds = [member["type"] for member in members]
        merged = {name: value for member in members for name, value in member.items()}
        flat = [each for kind in kinds for each in ([kind] if isinstance(kind, str) else kind)]
        if "enum" in merged and "null" in flat:
            merged["enum"] = [*merged["enum"], None]
        return {**merged, "type": flat}

    def nullable_schema(self, schema: Any) -> Any:
        return self.get_union_of_schemas([self.generate_inner(schema["schema"]), {"type": "null"}])


@cache
def _inherited_descriptions(shape: Any) -> dict[str, str]:
    """Returns the descriptions of a shape's inherited fields, which Pydantic does not read."""
    bases = [base for base in getattr(shape, "__orig_bases__", ()) if is_typeddict(base)]
    described = describe(bases, "#/$defs/") if bases else {}
    fields = [described[name_of(base)]["properties"].items() for base in bases]
    return {name: each["description"] for name, each in chain(*fields) if "description" in each}


def _tagged(shape: Json, named: Json) -> Json:
    """Drops a schema's title, and adds a discriminator to a union whose `type`s are constants."""
    shape = {name: value for name, value in shape.items() if name != "title"}
    if "oneOf" not in shape:
        return shape
    references = [choice["$ref"] for choice in shape["oneOf"]]
    types = {each: named[each.rsplit("/", 1)[1]]["properties"]["type"] for each in references}
    if not all("const" in each for each in types.values()):
        return shape
    mapping = {its["const"]: each for each, its in types.items()}
    return {**shape, "discriminator": {"propertyName": "type", "mapping": mapping}}
