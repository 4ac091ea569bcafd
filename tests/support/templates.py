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
    sources = b"".join(file.read_bytes() for file in [ROOT / "constraints.txt", *migrations])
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
def postgresql():
    """The name of a database in the shared PostgreSQL, to use as a template."""
    server = services.shared_postgresql()

    def make(folder):
        _migrate(folder, url := server.new_database())
        dump = server.run("pg_dump", "--inserts", url).splitlines()
        (folder / "dump").write_text("\n".join(line for line in dump if not line.startswith("\\")))
        return folder / "dump"

    with psycopg.connect(url := server.new_database()) as database:
        database.execute(_cached("sql", make).read_text())
    return url.rpartition("/")[2]
