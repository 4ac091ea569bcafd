"""Making the database ready before the first request."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import DatabaseError, connection

from ligretto_site.core.storage import WrongEncoding
from ligretto_site.environment import SetupError, data_dir

MIGRATION_LOCK = 0x4C4947  # any number that all servers agree on


def describe() -> str:
    """Where the database is, without its password."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"SQLite, {config['NAME']}"
    host = config["HOST"] or config["OPTIONS"].get("host") or "localhost"
    return f"PostgreSQL, {config['NAME']} on {host}:{config['PORT'] or 5432}"


def migrate() -> None:
    try:
        with _alone():
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise unreachable(error) from None
    finally:
        connection.close()


def check() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise unreachable(error) from None
    finally:
        connection.close()


def unreachable(error: Exception, advice: str = "") -> SetupError:
    if isinstance(error, WrongEncoding):
        return SetupError(str(error))
    reason = str(error).strip().splitlines()[0]
    setting = "LIGRETTO_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
    return SetupError(f"Cannot use the database ({describe()}): {reason}. Check {setting}.{advice}")


@contextmanager
def _alone() -> Iterator[None]:
    """Servers that start together take turns, so only the first finds anything to migrate."""
    if connection.vendor == "sqlite":
        with open(data_dir() / "migration.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0")
            # Held until the connection closes.
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield
