"""Queries that are compiled once, since building one costs more than running it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, cast

from django.db import connections
from django.db.models import Model, QuerySet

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
