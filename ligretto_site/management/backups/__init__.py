"""`ligretto backup` and `ligretto restore`.

They do not load Django's settings, which would make a data folder wherever they were pointed.
So they also work on a database of any release or encoding.
"""

import signal
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ligretto_site import environment
from ligretto_site.core.files import replacing
from ligretto_site.environment import SetupError
from ligretto_site.management.backups.postgresql import PostgreSQL
from ligretto_site.management.backups.sqlite import SQLite

# Every release has these tables, so they identify a Ligretto database.
TABLES = {"django_migrations", "accounts_user", "games_game"}


def back_up(file: Path) -> None:
    with _in_one_line(f"Cannot back up to {file}"):
        refuse_live_file(file)
        if file.exists() and not file.is_file():
            raise SetupError("It is not a regular file. Give the name of a file.")
        database = _database()
        with replacing(file) as draft:
            database.dump(draft)
            if not database.read_tables(draft) >= TABLES:
                raise SetupError(f"The database has no Ligretto tables. Check {database.setting}.")
    print(f"Backed up {database.name} to {file}.")


def restore(file: Path) -> None:
    with _in_one_line(f"Cannot restore {file}"):
        if not file.is_file():
            raise SetupError("There is no such file.")
        database = _database()
        if not database.read_tables(file) >= TABLES:
            raise SetupError("It has no Ligretto tables.")
        database.load(file)
    print(f"Restored {file} to {database.name}.")


def refuse_live_file(file: Path) -> None:
    own = environment.data_files()
    is_alias = file.exists() and any(each.exists() and file.samefile(each) for each in own)
    # SQLite would replay a leftover journal over the new file.
    has_journal = Path(f"{file.resolve()}-wal").exists()
    if is_alias or has_journal or file.resolve() in own:
        raise SetupError(f"{file} is a live database, or one of the server's files. Name another.")


def _database() -> PostgreSQL | SQLite:
    return PostgreSQL() if environment.text("DATABASE_URL") else SQLite()


@contextmanager
def _in_one_line(failure: str) -> Iterator[None]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the draft is removed
    try:
        yield
    except KeyboardInterrupt:
        raise SetupError(f"{failure}: It was interrupted.") from None
    except OSError as error:
        raise SetupError(f"{failure}: {error.strerror}.") from None
    except (SetupError, sqlite3.Error) as error:
        raise SetupError(f"{failure}: {str(error).rstrip('.')}.") from None
