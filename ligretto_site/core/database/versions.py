"""Whether the database has had the same migrations as this release has."""

import pkgutil
import sqlite3
from functools import cache
from pathlib import Path
from typing import Any

from django.apps import apps
from django.db import Error, OperationalError, connection

from ligretto_site import VERSION

Migrations = frozenset[tuple[str, str]]


class NewerDatabase(OperationalError):
    """A newer release has migrated the database, so this release could misread or corrupt it."""


def refuse_newer_database(connection: Any, **_: object) -> None:
    """Refuses a newer release's database. Runs for every new connection, so nothing bypasses it."""
    try:
        with connection.wrap_database_errors:
            refuse_newer(applied(connection.connection))
    except Error:
        connection.close()
        raise


def refuse_newer(migrations: Migrations) -> None:
    if unknown := sorted(migrations - _known()):
        raise NewerDatabase(
            f"A newer release has migrated this database: it has {'.'.join(unknown[0])}, which "
            f"Ligretto {VERSION} lacks. Install that release, or restore a backup from before it."
        )


def is_behind() -> bool:
    """Whether `migrate` has work to do. Raises if the database is ahead."""
    connection.ensure_connection()
    with connection.wrap_database_errors:
        migrations = applied(connection.connection)
    refuse_newer(migrations)
    return bool(_known() - migrations)


def applied(database: Any) -> Migrations:
    """Returns the migrations that the database has recorded, given a raw driver connection."""
    if isinstance(database, sqlite3.Connection):
        find_table = "SELECT max(name) FROM sqlite_master WHERE name = 'django_migrations'"
    else:
        find_table = "SELECT to_regclass('django_migrations')"
    if database.execute(find_table).fetchall() == [(None,)]:
        return frozenset()
    return frozenset(database.execute("SELECT app, name FROM django_migrations"))


@cache
def _known() -> Migrations:
    """Lists this release's migrations by file name, as importing them would slow every command."""
    return frozenset(
        (app.label, module.name)
        for app in apps.get_app_configs()
        for module in pkgutil.iter_modules([str(Path(app.path, "migrations"))])
        if not module.ispkg and module.name[0] not in "_~"
    )
