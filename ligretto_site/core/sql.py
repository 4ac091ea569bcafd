"""What the ORM lacks on a move's path: queries that are built once, and not waiting."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import Any, TypeVar, cast
from zlib import crc32

from django.db import connections, transaction
from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)

MOST_ARGUMENTS_KEPT = 128


@cache
def columns_of(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


class Compiled:
    """An ORM query that is compiled once for each number of arguments, and then only run.

    The arguments must be the query's only parameters, in order, and be plain text or numbers.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Any]]) -> None:
        self._build = build
        self._compiled: dict[int, tuple[str, Any, Any]] = {}

    def __call__(self, *arguments: str | int) -> Iterable[Sequence[Any]]:
        count = len(arguments)
        compiled = self._compiled.get(count) or self._compile(arguments)
        if count <= MOST_ARGUMENTS_KEPT:
            self._compiled[count] = compiled
        sql, compiler, converters = compiled
        with connections["default"].cursor() as cursor:
            cursor.execute(sql, arguments)
            rows = cursor.fetchall()
        converted = compiler.apply_converters(rows, converters) if converters else rows
        return cast(Iterable[Sequence[Any]], converted)

    def models(self, *arguments: str | int, of: Sequence[type[Model]]) -> Iterator[list[Any]]:
        """Each row as whole models: the query's own, then those of `select_related`, or None."""
        for row in self(*arguments):
            values = iter(row)
            parts = [(model, list(islice(values, len(columns_of(model))))) for model in of]
            yield [
                None if part[0] is None else model.from_db("default", columns_of(model), part)
                for model, part in parts
            ]

    def _compile(self, arguments: Sequence[str | int]) -> tuple[str, Any, Any]:
        compiler = self._build(*arguments).query.get_compiler("default")
        sql, parameters = compiler.as_sql()
        assert tuple(parameters) == tuple(arguments), sql
        return sql, compiler, compiler.get_converters([column for column, *_ in compiler.select])


@contextmanager
def without_waiting() -> Iterator[None]:
    """A savepoint that raises OperationalError, and is undone, rather than wait for any lock."""
    connection = connections["default"]
    with transaction.atomic():
        if connection.vendor != "postgresql":
            yield
            return
        with connection.cursor() as cursor:
            cursor.execute("SHOW lock_timeout")
            [usual] = cursor.fetchone()
            cursor.execute("SET LOCAL lock_timeout = 1")
            yield
            # Foreign keys take locks too, and would otherwise take them at the commit.
            connection.check_constraints()
            cursor.execute("SELECT set_config('lock_timeout', %s, true)", [usual])


def shared(rows: QuerySet[Row]) -> Iterable[Row]:
    """Nobody can change these until this transaction ends. Django has only exclusive locks."""
    if connections["default"].vendor != "postgresql":
        return rows
    sql, parameters = rows.query.sql_with_params()
    return rows.raw(f"{sql} FOR SHARE", parameters)


def take_the_lead(work: str) -> bool:
    """Whether this transaction is the only one that does this work. It never waits."""
    connection = connections["default"]
    if connection.vendor != "postgresql":
        return True  # SQLite has one writer
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [crc32(work.encode())])
        return bool(cursor.fetchone()[0])


def is_lock_refusal(error: BaseException) -> bool:
    """PostgreSQL gave up on a lock: it was not to wait, or had waited long enough."""
    return getattr(error.__cause__, "sqlstate", None) == "55P03"
