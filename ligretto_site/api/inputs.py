"""Serializers that read a request, and take nothing but what the contract allows."""

import re
from datetime import datetime
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from ligretto_site.api.json import Json

MOST_NAMED = 20


class Body(serializers.Serializer[Any]):
    """A request's body. With no fields of its own, it takes nothing or `{}`."""

    @classmethod
    def read(cls, request: Request) -> Json:
        body = cls(data=dict(request.data))
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    def to_internal_value(self, data: Json) -> Any:
        if unknown := [name for name in data if name not in self.fields]:
            advice = f"Unknown field. This route takes: {', '.join(self.fields) or 'no fields'}."
            raise serializers.ValidationError({name: [advice] for name in unknown[:MOST_NAMED]})
        return super().to_internal_value(data)


class Query(serializers.Serializer[Any]):
    """A request's query string. Other parameters, such as a cache's, are passed over."""

    @classmethod
    def read(cls, request: Request) -> Json:
        return cls.read_parameters(request.query_params.dict())

    @classmethod
    def read_parameters(cls, parameters: dict[str, Any]) -> Json:
        query = cls(data=parameters)
        query.is_valid(raise_exception=True)
        return dict(query.validated_data)


class Text(serializers.CharField):
    """DRF's own field would take the number 7 for "7"."""

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Switch(serializers.BooleanField):
    """DRF's own field would take "yes" or 1."""

    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class Choice(serializers.ChoiceField):
    """Its error lists the choices."""

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str) or data not in self.choices:
            raise serializers.ValidationError(f"Send one of {', '.join(map(str, self.choices))}.")
        return data


class Moment(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        # In a query, the + of an offset arrives as a space unless the client has escaped it.
        return super().to_internal_value(
            re.sub(r"(?<=:\d\d)(\.\d+)? (?=\d\d:\d\d$)", r"\1+", value)
        )
