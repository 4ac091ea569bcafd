"""Ways of locking that the ORM lacks."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from hashlib import blake2b

from django.db import connections, transaction

from ligretto_site.core import threads
from ligretto_site.core.queues import Busy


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


def end_if_idle_for(seconds: int) -> None:
    """Has PostgreSQL end this transaction, and free its locks, if this process falls silent."""
    if connections["default"].vendor == "postgresql":
        with connections["default"].cursor() as cursor:
            cursor.execute(f"SET LOCAL idle_in_transaction_session_timeout = '{seconds}s'")


def try_advisory_lock(*names: str, shared: bool = False) -> bool:
    """Tries to lock these names until the transaction ends. Returns whether it got them all."""
    if connections["default"].vendor != "postgresql":
        return True  # SQLite has one writer
    return _lock_names("pg_try_advisory_xact_lock", names, shared)


def advisory_lock(name: str, shared: bool = False) -> None:
    """Locks a name until the transaction ends. Raises Busy if no thread can be spared to wait.

    Waiters are served in turn. With a row's shared lock, a stream of sharers could keep an
    exclusive waiter out for ever.
    """
    if not try_advisory_lock(name, shared=shared):
        with threads.may_block() as may_wait:
            if not may_wait:
                raise Busy
            _lock_names("pg_advisory_xact_lock", [name], shared)


def _lock_names(function: str, names: Iterable[str], shared: bool) -> bool:
    with connections["default"].cursor() as cursor:
        sql = f"SELECT {function}{'_shared' * shared}(key) FROM unnest(%s::bigint[]) AS key"
        cursor.execute(sql, [list(map(key_of, names))])
        return all(got for [got] in cursor.fetchall())


def key_of(name: str) -> int:
    """Hashes a lock's name to the 64-bit number by which PostgreSQL knows an advisory lock."""
    return int.from_bytes(blake2b(name.encode()).digest()[:8], signed=True)


def lock_users(changed: Collection[int], acting: int | None = None) -> None:
    """Locks users, as a transaction's first locks: see "Locks" in docs/architecture.md.

    `changed` users get an exclusive lock. The `acting` user gets a shared one: their other writes
    may go on, but nothing can erase, merge or sign out that user meanwhile.
    """
    for user_id in sorted({*changed, acting or 0} - {0}):
        advisory_lock(f"user {user_id}", shared=user_id not in changed)


def try_lock_users(user_ids: Iterable[int]) -> None:
    """Keeps further users from being erased or merged until the transaction ends.

    This comes after other locks, so it must not wait. It raises Busy, and the request is retried.
    """
    if not try_advisory_lock(*(f"user {user_id}" for user_id in user_ids), shared=True):
        raise Busy


def is_lock_refusal(error: BaseException) -> bool:
    """Whether this error is PostgreSQL giving up on a lock, through NOWAIT or a lock timeout."""
    return getattr(error.__cause__, "sqlstate", None) == "55P03"
