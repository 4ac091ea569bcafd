"""Serializers that read a request, and take nothing but what the contract allows."""

import re
from copy import deepcopy
from datetime import datetime
from functools import cache
from typing import Any, ClassVar

from rest_framework import serializers
from rest_framework.request import Request

from ligretto_site.core.json import Json
from ligretto_site.core.text import CONTROLS, NOT_ONE_LINE

MOST_NAMED = 20
MOST_REPEATS = 12


class Body(serializers.Serializer[Any]):
    """A request's body. With no fields of its own, it takes nothing or `{}`."""

    # The example body on the API's docs page. A test sends every example.
    example: ClassVar[Json] = {}

    @classmethod
    def read(cls, request: Request) -> Json:
        body = cls(data=dict(request.data), context={"request": request})
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    def to_internal_value(self, data: Json) -> Any:
        if not isinstance(data, dict):  # a body may be a field of another
            raise serializers.ValidationError(f"Send an object with {', '.join(self.fields)}.")
        if unknown := [name for name in data if name not in self.fields]:
            advice = f"Unknown field. This route takes: {', '.join(self.fields) or 'no fields'}."
            raise serializers.ValidationError({name: [advice] for name in unknown[:MOST_NAMED]})
        return super().to_internal_value(data)


class Query(serializers.Serializer[Any]):
    """A request's query string. Other parameters, such as a cache's, are passed over."""

    # Fields that may be given several times, and are read as a list.
    repeatable: tuple[str, ...] = ()

    @classmethod
    def read(cls, request: Request) -> Json:
        sent = request.query_params
        lists = {name: sent.getlist(name) for name in cls.repeatable if name in sent}
        return cls.read_parameters({**sent.dict(), **lists})

    @classmethod
    def read_parameters(cls, parameters: dict[str, Any]) -> Json:
        return dict(_reader_for(cls).run_validation(parameters))


@cache
def _reader_for(kind: type[Query]) -> Query:
    """All requests share one serializer, since building its fields costs more than reading them."""
    reader = kind()
    fields = reader.fields
    for name in kind.repeatable:
        each = deepcopy(fields[name])
        fields[name] = serializers.ListField(child=each, required=False, max_length=MOST_REPEATS)
    return reader


class Text(serializers.CharField):
    """A strict string field. DRF's own would take the number 7 for "7"."""

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Line(Text):
    """One line of text with no control characters, such as a name or a label."""

    def to_internal_value(self, data: Any) -> str:
        if CONTROLS.search(line := super().to_internal_value(data)):
            raise serializers.ValidationError(NOT_ONE_LINE)
        return line


class Switch(serializers.BooleanField):
    """A strict boolean field for a body. DRF's own would take "yes" or 1."""

    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            raise serializers.ValidationError(f"Send true or false{_not_as_text(data)}")
        return data


class Whole(serializers.IntegerField):
    """A strict integer field. DRF's own would take "7" for 7."""

    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, str):
            raise serializers.ValidationError(f"Send a whole number{_not_as_text(data)}")
        return super().to_internal_value(data)


def _not_as_text(data: Any) -> str:
    return ", not text: leave out the quotes." if isinstance(data, str) else "."


class Flag(serializers.BooleanField):
    """A boolean field for a query string, where every value arrives as text."""

    def to_internal_value(self, data: Any) -> bool:
        return super().to_internal_value(data.strip() if isinstance(data, str) else data)


class Choice(serializers.ChoiceField):
    """A choice field that ignores case and surrounding spaces. Its error lists the choices."""

    def to_internal_value(self, data: Any) -> Any:
        data = data.strip().lower() if isinstance(data, str) else data
        if not isinstance(data, str) or data not in self.choices:
            raise serializers.ValidationError(f"Send one of {', '.join(map(str, self.choices))}.")
        return data


class Moment(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        if not isinstance(value, str):
            self.fail("invalid", format="ISO 8601")
        # In a query, the + of an offset arrives as a space unless the client has escaped it.
        return super().to_internal_value(
            re.sub(r"(?<=:\d\d)(\.\d+)? (?=\d\d:\d\d$)", r"\1+", value)
        )
