"""An upgrade closes what releases 1.1 and 1.2 left open. They wrote the fixture, in turn."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from tests.games.history.test_released_formats import holds_all_of
from tests.support.players import Player, Site
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow

KEPT = ROOT / "tests/fixtures/faults-of-1.2"
IDS = json.loads((KEPT / "ids.json").read_text())


def test_an_upgrade_keeps_every_table_and_rating_and_makes_its_corrections(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "ligretto.sqlite3")) as database:
        database.executescript(gzip.decompress((KEPT / "database.sql.gz").read_bytes()).decode())
    with Server(tmp_path, DATABASE_URL="") as server:
        site = Site(server.url)
        ana, bo, eve = (signed_in(site, name) for name in ("ana", "bo", "eve"))
        for path, then in IDS["answers"].items():
            assert holds_all_of(ana.get(path), then), path
        check_that_tables_are_settled(ana, bo)
        check_corrected_results(eve)
        check_old_invites(site.anonymous, ana)

        copy = bo.get(f"/games/{IDS['copy']}")
        assert copy["imported_by_you"] and copy["seats"][0]["username"] == "anonymous"
        assert ana.get(IDS["deleted_club"]["game"])["club"] == IDS["deleted_club"]["id"]
        assert server.run("audit").returncode == 0
    with closing(sqlite3.connect(file)) as database:
        assert "miamaria" not in "".join(database.iterdump()).lower()


def signed_in(site, name):
    body = {"username": name, "password": IDS["password"]}
    return Player(site, **site.anonymous.ok("POST", "/tokens", body))


def check_that_tables_are_settled(ana, bo):
    bo.ok("POST", f"{IDS['club']}/leave")
    path = f"{IDS['club']}/standings?season=1"
    assert holds_all_of(ana.get(path), IDS["answers"][path])


def check_corrected_results(eve):
    for because in ("voided", "removal"):
        assert eve.get(f"{IDS[because]}/result")["because"] == because
    assert eve.get(f"{IDS['voided']}/rating")["because"] == "voided"
    assert [row["games"] for row in eve.get(f"{IDS['faulty_club']}/standings")["results"]] == [0, 0]
    assert eve.get("/users/eve/versus/fay")["games"] == 0


def check_old_invites(stranger, ana):
    old, cup, later = (IDS[name] for name in ("removed_in_1_1", "cup_of_1_1", "removed_in_1_2"))
    for path, invite in ((old["game"], old), (old["rematch"], old), (cup["path"], cup)):
        assert stranger.send("GET", f"{path}?invite={invite['invite']}").status_code == 404
        stranger.get(f"{path}?invite={ana.get(path)['invite']}")
    stranger.get(f"{later['game']}?invite={later['invite']}")
