"""Storing many rows, a few at a time, so that no move is held up."""

import time
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple, TypeVar

import orjson
from django.db import connection, transaction
from django.db.models import DateTimeField, JSONField, Model

from ligretto_site.core import threads

T = TypeVar("T")

# About a millisecond's work, for which every move on SQLite has to wait.
ROWS_AT_ONCE = 100


class Batch(NamedTuple):
    """Rows for one table, already converted to the values that the database driver takes."""

    table: str
    columns: list[str]
    rows: list[list[Any]]

    @transaction.atomic
    def insert(self) -> None:
        """Inserts the rows, skipping any that already exist, so a retry is safe."""
        columns = ", ".join(map(connection.ops.quote_name, self.columns))
        marks = f"({', '.join(['%s'] * len(self.columns))})"
        most = (connection.features.max_query_params or 2**16 - 1) // len(self.columns)
        with connection.cursor() as cursor:
            for rows in pages(self.rows, most):
                cursor.execute(
                    f"INSERT INTO {self.table} ({columns})"
                    f" VALUES {', '.join([marks] * len(rows))} ON CONFLICT DO NOTHING",
                    list(chain.from_iterable(rows)),
                )


def batches(model: type[Model], rows: Iterable[Mapping[str, Any]]) -> Iterator[Batch]:
    """Splits rows into batches. Rows are keyed by `attname`, and a missing field is null."""
    fields = [each for each in model._meta.concrete_fields if each is not model._meta.auto_field]
    columns = [field.column or "" for field in fields]
    adapters = [(field.attname, _adapter(field)) for field in fields]
    for page in pages(rows, ROWS_AT_ONCE):
        values = [[adapt(row.get(name)) for name, adapt in adapters] for row in page]
        yield Batch(model._meta.db_table, columns, values)


def _adapter(field: Any) -> Any:
    if isinstance(field, JSONField):
        return lambda value: None if value is None else orjson.dumps(value).decode()
    if isinstance(field, DateTimeField):
        return partial(field.get_db_prep_save, connection=connection)
    return lambda value: value


def pages(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])


def with_rests(steps: Iterable[T]) -> Iterator[T]:
    """Yields steps, pausing twice as long as the last one took, so others get the database."""
    free_until = 0.0
    for step in steps:
        if (rest := free_until - time.monotonic()) > 0 and not connection.in_atomic_block:
            with threads.releasing_connection():
                time.sleep(rest)
        began = time.monotonic()
        yield step
        free_until = time.monotonic() + 2 * (time.monotonic() - began)
