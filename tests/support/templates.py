"""Empty databases that are migrated already, since migrating is the slowest part of a start.

They are kept in pytest's cache until a migration or a pinned version changes.
"""

import fcntl
import functools
import hashlib
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support import services

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".pytest_cache" / "migrated"


def _cached(ending, make):
    packages = ("accounts", "games", "ligretto_site")
    migrations = sorted(
        file for each in packages for file in ROOT.glob(f"{each}/**/migrations/*.py")
    )
    sources = b"".join(
        file.read_bytes() for file in [Path(__file__), ROOT / "constraints.txt", *migrations]
    )
    file = CACHE / f"{hashlib.sha256(sources).hexdigest()[:16]}.{ending}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f"{ending}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not file.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as folder:
                make(Path(folder)).rename(file)
    return file


def _migrate(folder, url):
    own = {"LIGRETTO_DATA_DIR": str(folder), "DATABASE_URL": url}
    own["DJANGO_SETTINGS_MODULE"] = "ligretto_site.settings"
    command = [sys.executable, "-m", "ligretto_site", "migrate", "--verbosity", "0"]
    subprocess.run(command, env=os.environ | own, check=True)


@functools.cache
def sqlite():
    """The path of a file to copy."""

    def make(folder):
        _migrate(folder, "")
        return folder / "ligretto.sqlite3"

    return _cached("sqlite3", make)


@functools.cache
def postgresql_script():
    def make(folder):
        server = services.shared_postgresql()
        _migrate(folder, url := server.new_database())
        dump = server.run("pg_dump", "--inserts", "--no-owner", url).splitlines()
        # Without psql's own commands, and without the setting that a pooler would keep.
        kept = (
            line
            for line in dump
            if not line.startswith(("\\", "SET ", "SELECT pg_catalog.set_config"))
        )
        (folder / "dump").write_text("\n".join(kept))
        return folder / "dump"

    return _cached("sql", make).read_text()


def fill_if_empty(url):
    """A database that cannot be used is left for the server to complain of."""
    with suppress(psycopg.Error), psycopg.connect(url, connect_timeout=2) as database:
        if database.execute("SELECT to_regclass('django_migrations')").fetchone() == (None,):
            database.execute(postgresql_script())


@functools.cache
def postgresql():
    """The name of a database in the shared PostgreSQL, to use as a template."""
    fill_if_empty(url := services.shared_postgresql().new_database())
    return url.rpartition("/")[2]
