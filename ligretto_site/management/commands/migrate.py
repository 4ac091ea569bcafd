"""Django's `migrate`, one at a time: of servers that start together, only the first has work."""

import fcntl
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from ligretto_site import environment
from ligretto_site.core.database import versions
from ligretto_site.core.files import PRIVATE

MIGRATION_LOCK = 0x4C4947  # any number that all servers agree on


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> Any:
        with _alone():
            return super().execute(*args, **options)


@contextmanager
def _alone() -> Iterator[None]:
    if connection.vendor == "sqlite":
        file = environment.data_dir() / environment.LOCK_FILE
        file.touch(PRIVATE)
        with file.open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
    else:
        with closing(connection):
            with connection.cursor() as cursor:
                cursor.execute("SET lock_timeout = 0")
                # Held until the connection closes.
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            # A newer release may have held the lock while we waited.
            versions.refuse_newer_database(connection)
            yield
