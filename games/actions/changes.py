"""Noticing what has changed in a row since it was read."""

from copy import copy
from functools import cache
from typing import Any, Generic, TypeVar

from django.db.models import JSONField, Model

from ligretto_site.core.database.compiled import columns_of

Row = TypeVar("Row", bound=Model)


class Changes(Generic[Row]):
    def __init__(self, row: Row) -> None:
        self.row = row
        self._as_read = self._values()

    def take(self) -> dict[str, Any]:
        """Returns the columns changed since the row was read, or since the last call."""
        was, self._as_read = self._as_read, self._values()
        now = self._as_read
        return {name: now[name] for name in columns_of(type(self.row)) if now[name] != was[name]}

    def _values(self) -> dict[str, Any]:
        values = vars(self.row).copy()
        for name in _json_columns(type(self.row)):
            values[name] = copy(values[name])  # a flat list, which may be changed in place
        return values


@cache
def _json_columns(model: type[Model]) -> list[str]:
    return [each.attname for each in model._meta.concrete_fields if isinstance(each, JSONField)]
