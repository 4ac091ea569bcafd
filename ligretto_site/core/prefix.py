"""The prefix that keeps apart the sites that share a Redis."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import connection

from ligretto_site.core.database.connections import own_connection


@cache
def site_prefix() -> str:
    """The start of this site's keys and channels: the same on all its servers, and on no other.

    Nothing stored in the database goes into it, since a restored copy would have that too.
    The first call asks the database, and raises if that is down.
    """
    from redis.connection import parse_url  # only if needed: it is several megabytes

    # Redis separates keys by its database number, but not channels.
    number = parse_url(settings.REDIS_URL).get("db", 0)  # type: ignore[no-untyped-call]
    digest = hashlib.sha256(repr((number, *_database_identity())).encode()).hexdigest()
    return f"ligretto:{digest[:16]}"


def _database_identity() -> tuple[object, ...]:
    if connection.vendor == "sqlite":
        file = Path(connection.settings_dict["NAME"]).resolve()
        # Two containers can each have a file of their own at the same path.
        return str(file), file.stat().st_ino
    with own_connection() as database:
        cluster, oid = database.execute(
            "SELECT system_identifier, oid FROM pg_control_system(), pg_database"
            " WHERE datname = current_database()"
        ).fetchone()
    return cluster, oid
