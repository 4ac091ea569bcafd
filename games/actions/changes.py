"""Noticing what has changed in a row since it was read."""

from copy import deepcopy
from typing import Any, Generic, TypeVar

from django.db.models import Model

from ligretto_site.core.database.compiled import columns_of

Row = TypeVar("Row", bound=Model)


class Changes(Generic[Row]):
    def __init__(self, row: Row) -> None:
        self.row = row
        self._as_read: dict[str, Any] = {}
        self._note(columns_of(type(row)))

    def take(self) -> dict[str, Any]:
        """Returns the columns changed since the row was read, or since the last call."""
        now = vars(self.row)
        changed = {name: now[name] for name, was in self._as_read.items() if now[name] != was}
        self._note(list(changed))
        return changed

    def _note(self, columns: list[str]) -> None:
        now = vars(self.row)
        for name in columns:
            value = now[name]
            # Copy lists and dicts, since they may be changed in place.
            is_mutable = type(value) in (list, dict)
            self._as_read[name] = (
                (deepcopy(value) if value else value.copy()) if is_mutable else value
            )
