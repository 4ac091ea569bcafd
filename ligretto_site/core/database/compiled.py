"""Queries that are compiled once, since building one costs more than running it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, cast

import orjson
from django.db import connections
from django.db.models import Field, ForeignObject, Lookup, Model, QuerySet

Argument = str | int | Collection[str] | Collection[int]


@cache
def columns_of(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


@Field.register_lookup
@ForeignObject.register_lookup
class Among(Lookup):
    """Like `in`, but it takes one JSON array, so its SQL is the same for any number of values."""

    lookup_name = "among"
    prepare_rhs = False

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        column, parameters = self.process_lhs(compiler, connection)
        if connection.vendor == "sqlite":
            return f"{column} IN (SELECT value FROM json_each(%s))", [*parameters, self.rhs]
        kind = self.lhs.output_field.rel_db_type(connection).partition("(")[0]
        values = f"ARRAY(SELECT json_array_elements_text(%s::json))::{kind}[]"
        return f"{column} = ANY({values})", [*parameters, self.rhs]


class Compiled:
    """An ORM query that is compiled once, and then only run.

    The arguments must be the query's only parameters, in order. Each is plain text, a number, or
    a collection of those for the lookup `among`.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Any]]) -> None:
        self._build = build
        self._compiled: tuple[str, Any, Any] | None = None

    def __call__(self, *given: Argument) -> Iterable[Sequence[Any]]:
        arguments = [
            each if isinstance(each, str | int) else orjson.dumps(list(each)).decode()
            for each in given
        ]
        sql, compiler, converters = self._compiled = self._compiled or self._compile(arguments)
        with connections["default"].cursor() as cursor:
            cursor.execute(sql, arguments)
            rows = cursor.fetchall()
        converted = compiler.apply_converters(rows, converters) if converters else rows
        return cast(Iterable[Sequence[Any]], converted)

    def models(self, *arguments: Argument, of: Sequence[type[Model]]) -> Iterator[list[Any]]:
        """Yields each row as instances: the query's model, then `select_related` ones or None."""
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
