"""For the few queries on a move's path, where building the SQL costs more than running it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.db import connections
from django.db.models import QuerySet

MOST_ARGUMENTS_KEPT = 128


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
        return list(compiler.apply_converters(rows, converters)) if converters else rows

    def _compile(self, arguments: Sequence[str | int]) -> tuple[str, Any, Any]:
        compiler = self._build(*arguments).query.get_compiler("default")
        sql, parameters = compiler.as_sql()
        assert tuple(parameters) == tuple(arguments), sql
        return sql, compiler, compiler.get_converters([column for column, *_ in compiler.select])
