"""Every release must open what an earlier one wrote. Add fixtures; never change one."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.players import Site
from tests.support.server import ROOT, Server


@pytest.mark.parametrize(
    "kept", sorted((ROOT / "tests/fixtures").glob("format-*")), ids=lambda p: p.name
)
def test_an_old_database_migrates_and_gives_the_record_it_gave_then(tmp_path, kept):
    with closing(sqlite3.connect(tmp_path / "ligretto.sqlite3")) as database:
        database.executescript(gzip.decompress((kept / "database.sql.gz").read_bytes()).decode())
    then = json.loads((kept / "record.json").read_text())

    with Server(tmp_path, DATABASE_URL="") as server:
        now = Site(server.url).anonymous.get(f"/games/{then['game']['id']}/record")
        assert holds_all_of(now, then)
        assert server.run("audit").returncode == 0
        assert server.run("verify", kept / "record.json").returncode == 0


def holds_all_of(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return all(holds_all_of(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return all(holds_all_of(*pair) for pair in zip(now, then, strict=True))
    return now == then
