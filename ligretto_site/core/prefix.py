"""The prefix that keeps apart the sites that share a Redis."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import connection

from ligretto_site.core.database.connections import own_connection

MAY_ASK_THE_CLUSTER = "SELECT has_function_privilege('pg_control_system()', 'EXECUTE')"
BY_CLUSTER = """
    SELECT system_identifier, oid FROM pg_control_system(), pg_database
    WHERE datname = current_database()
"""
# For hosts that hide the cluster's id. The time tells sites apart, and the object ids a copy.
BY_FIRST_TABLE = """
    SELECT (SELECT extract(epoch FROM min(applied))::text FROM django_migrations),
        'django_migrations'::regclass::oid, oid
    FROM pg_database WHERE datname = current_database()
"""


@cache
def site_prefix() -> str:
    """The start of this site's keys and channels: the same on all its servers, and on no other.

    It rests on what a backup does not hold, so that a restored copy has a prefix of its own.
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
        [may_ask] = database.execute(MAY_ASK_THE_CLUSTER).fetchone()
        return tuple(database.execute(BY_CLUSTER if may_ask else BY_FIRST_TABLE).fetchone())
