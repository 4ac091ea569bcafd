"""Checks that the database can store data: its encoding, free space and write access."""

import errno
import os
import tempfile
from pathlib import Path
from typing import Any

from django.db import DatabaseError, OperationalError, connection, transaction

ROOM = 64 * 1024  # bytes: more than any move writes
BYTES_A_ROW = 36

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EMFILE, errno.ENFILE)
READ_ONLY_TRANSACTION = "25006"
# PostgreSQL has no SQLSTATE for a quota or a read-only disk, but it says which of its parts failed.
FILE_LAYERS = ("md.c", "fd.c")


class WrongEncoding(OperationalError):
    """The database is not in UTF8, so it would refuse some names or count their length in bytes."""


def refuse_wrong_encoding(connection: Any, **_: object) -> None:
    """Refuses a database that is not in UTF8. Runs for every new connection, and costs no query."""
    if connection.vendor != "postgresql":
        return
    encoding = connection.connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        connection.close()
        raise WrongEncoding(
            f"The database's encoding is {encoding}, and must be UTF8. Set DATABASE_URL to one "
            "made with `createdb --encoding UTF8 --template template0`. "
            "docs/larger-sites.md says how to move your data."
        )


def is_refused_write(error: BaseException | None) -> bool:
    """Whether an error other than Django's OperationalError means a full or read-only disk."""
    if isinstance(error, OSError):
        return error.errno in NO_ROOM
    report = getattr(error.__cause__, "diag", None) if isinstance(error, DatabaseError) else None
    return report is not None and (
        report.sqlstate == READ_ONLY_TRANSACTION or report.source_file in FILE_LAYERS
    )


def check_writable() -> None:
    """Raises if a write would fail. It takes no lock that play needs, and leaves nothing behind."""
    if connection.vendor == "sqlite":
        _check_sqlite()
    else:
        _check_postgresql()


def _check_postgresql() -> None:
    """Tests for free space by filling a temporary table, since an update works on a full disk.

    The table is made once per connection, and frees its blocks at each commit.
    """
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(
            "SELECT current_setting('transaction_read_only') = 'on',"
            " has_database_privilege(current_database(), 'TEMPORARY'), to_regclass('pg_temp.room')"
        )
        is_read_only, may_try, table = cursor.fetchone()
        if may_try and not is_read_only:
            if table is None:
                cursor.execute("CREATE TEMPORARY TABLE room (filler int) ON COMMIT DELETE ROWS")
            cursor.execute(f"INSERT INTO room SELECT generate_series(1, {ROOM // BYTES_A_ROW})")
    if is_read_only:
        raise OperationalError("It is read-only, or a standby.")


def _check_sqlite() -> None:
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA schema_version")
    main = Path(connection.settings_dict["NAME"]).resolve(strict=True)
    files = [file for file in (main, Path(f"{main}-wal")) if file.exists()]
    if not all(os.access(file, os.W_OK) for file in files):
        raise OperationalError("Its file is read-only.")
    with tempfile.TemporaryFile(dir=main.parent) as scratch:
        # Write past a hole as long as the database, to hit any limit on a file's size too.
        scratch.seek(max(file.stat().st_size for file in files))
        scratch.write(os.urandom(ROOM))  # zeros take no room on a disk that compresses
