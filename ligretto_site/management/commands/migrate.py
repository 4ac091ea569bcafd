"""Django's `migrate` under a lock, so that of servers starting together only the first migrates."""

import fcntl
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from django.core.management.commands import migrate
from django.db import connections

from ligretto_site import environment
from ligretto_site.core.database.connections import own_connection
from ligretto_site.core.files import PRIVATE

MIGRATION_LOCK = 0x4C4947  # any number that all servers agree on
QUIET_SECONDS = 10

_say = partial(print, "ligretto:", file=sys.stderr, flush=True)
WAITING = "Waiting for the migration lock, which another server or session holds."
SLOW = "Still migrating the database, or waiting for a table that another session has locked."


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> Any:
        is_sqlite = connections["default"].vendor == "sqlite"
        with _locking_the_folder() if is_sqlite else _locking_the_database():
            reminder = threading.Timer(QUIET_SECONDS, _say, [SLOW])
            reminder.start()
            try:
                return super().execute(*args, **options)
            finally:
                reminder.cancel()


@contextmanager
def _locking_the_folder() -> Iterator[None]:
    file = environment.data_dir() / environment.MIGRATION_LOCK
    file.touch(PRIVATE)
    with file.open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            _say(WAITING)
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def _locking_the_database() -> Iterator[None]:
    """Holds the migration lock in a transaction, since a pooler would leak a session-level lock."""
    connection: Any = connections["default"]
    with own_connection() as holder:
        holder.execute("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        if not holder.execute(f"SELECT pg_try_advisory_xact_lock({MIGRATION_LOCK})").fetchone()[0]:
            _say(WAITING)
            holder.execute(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        # Reconnect, to refuse the database if a newer release migrated it while holding the lock.
        connection.close()
        connection.lock_seconds = 0
        try:
            with closing(connection):
                yield
        finally:
            del connection.lock_seconds
        holder.rollback()
