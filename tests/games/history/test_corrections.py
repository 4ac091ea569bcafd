"""An upgrade corrects what release 1.1 stored wrongly. That release itself wrote the fixture."""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from tests.support.players import Site
from tests.support.server import ROOT, Server
from tests.support.services import eventually

pytestmark = pytest.mark.slow

KEPT = ROOT / "tests/fixtures/faults-of-1.1"
IDS = json.loads((KEPT / "ids.json").read_text())


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    with closing(sqlite3.connect(folder / "ligretto.sqlite3")) as database:
        database.executescript(gzip.decompress((KEPT / "database.sql.gz").read_bytes()).decode())
    with Server(folder, DATABASE_URL="") as server:
        yield server
        assert server.run("audit").returncode == 0


@pytest.fixture
def visitor(upgraded):
    return Site(upgraded.url).anonymous


def test_a_card_that_was_flipped_up_too_late_is_no_longer_a_race(visitor):
    races = visitor.get(f"/games/{IDS['races']}/rounds/1/review")["races"]
    assert [race["card"] for race in races] == ["R2"]


def test_a_leavers_pace_is_of_the_time_that_they_played(visitor):
    events = visitor.get(f"/games/{IDS['left']}/events")["events"]
    at = {event["type"]: datetime.fromisoformat(event["at"]) for event in events}
    one_card_in = (at["player_left"] - at["round_started"]).total_seconds()
    pace = visitor.get("/users/cy")["statistics"]["cards_a_minute"]
    assert pace == pytest.approx(60 / one_card_in, abs=0.01)


def test_a_game_keeps_the_conditions_of_rating_that_it_was_dealt_under(visitor):
    reasons = [
        visitor.get(f"/games/{IDS[game]}/rating")["because"] for game in ("in_play", "hasty")
    ]
    assert [reason == "rules" for reason in reasons] == [False, True]


def test_an_account_no_longer_has_two_results_in_one_heat(visitor):
    standings = visitor.get(f"/tournaments/{IDS['doubled']}/standings?invite={IDS['invite']}")
    assert [(row["score"], row["games"]) for row in standings["results"]] == [
        *[(1, 1)] * 2,
        *[(0, 1)] * 2,
    ]


def test_a_tournaments_invite_no_longer_opens_a_rematch(visitor):
    answer = visitor.send("GET", f"/games/{IDS['table_rematch']}?invite={IDS['invite']}")
    assert answer.status_code == 404


def test_an_account_that_was_deleted_earlier_is_now_wholly_erased(upgraded, visitor):
    def stored():
        with closing(sqlite3.connect(upgraded.folder / "ligretto.sqlite3")) as database:
            return "".join(database.iterdump())

    assert visitor.send("GET", f"/games/{IDS['import']}").status_code == 404
    eventually(lambda: "miamaria" not in stored().lower())
    assert "Happy birthday" in stored()
    assert visitor.get(f"/games/{IDS['named']}")["name"] == "Bo's table"
