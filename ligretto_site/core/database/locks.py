"""Ways of locking that the ORM lacks."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar
from zlib import crc32

from django.db import connections, transaction
from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


@contextmanager
def without_waiting() -> Iterator[None]:
    """A savepoint that raises OperationalError, and is undone, rather than wait for any lock."""
    connection = connections["default"]
    is_outermost = not connection.in_atomic_block
    with transaction.atomic():
        if connection.vendor != "postgresql":
            yield
            return
        with connection.cursor() as cursor:
            if is_outermost:
                cursor.execute("SET LOCAL lock_timeout = 1")
                yield
                return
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
