"""A backup of SQLite is a database file of its own."""

import sqlite3
from contextlib import closing
from pathlib import Path

from ligretto_site import environment
from ligretto_site.core.files import replacing
from ligretto_site.environment import SetupError


class SQLite:
    setting = "LIGRETTO_DATA_DIR"

    def __init__(self) -> None:
        self._file = environment.data_path() / environment.SQLITE_FILE
        self.name = str(self._file)

    def dump(self, draft: Path) -> None:
        if not self._file.is_file():
            raise SetupError(f"There is no {self._file}. Check {self.setting} or DATABASE_URL.")
        _copy(self._file, draft)

    def read_tables(self, backup: Path) -> set[str]:
        """Reads all of the backup, and raises unless it is whole."""
        with _opened(backup) as database:
            if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise SetupError("The database is damaged.")
            return {name for [name] in database.execute("SELECT name FROM sqlite_master")}

    def load(self, backup: Path) -> None:
        environment.data_dir()
        has_tables = self._file.exists() and self.read_tables(self._file)
        if has_tables or Path(f"{self._file.resolve()}-wal").exists():
            raise SetupError(f"There is a database already. Set {self.setting} to a new folder.")
        with replacing(self._file) as draft:
            _copy(backup, draft)


def _copy(source: Path, draft: Path) -> None:
    with _opened(source) as database:
        # If the source is damaged, this says so, where VACUUM would blame the draft.
        database.execute("SELECT count(*) FROM sqlite_master").fetchall()
        database.execute("VACUUM INTO ?", [str(draft)])


def _opened(file: Path) -> closing[sqlite3.Connection]:
    """Opens a database in `rw` mode, which never creates it and, unlike `ro`, leaves no journal."""
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=rw", uri=True))
