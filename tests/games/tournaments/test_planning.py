import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone

from games.tournaments import heats
from ligretto_site.core import admission
from tests.support.evening import Evening, play_a_little
from tests.support.players import problem


def test_the_first_heat_starts_by_itself_or_once_two_have_entered(site, clock, wait):
    soon = (clock.now + timedelta(seconds=20)).isoformat()
    full, lonely = (Evening(site, count, starts_at=soon, rated=False) for count in (2, 1))
    wait(15)
    assert full.read()["status"] == "open" and full.read()["rated"] is False
    wait(10)
    assert (full.read()["status"], lonely.read()["status"]) == ("playing", "open")
    assert full.tables()[0].read("/rating")["because"] == "casual"
    lonely.enter(site.guest())
    wait(1)
    assert lonely.read()["status"] == "playing"
    assert problem(full.send("PATCH", "", {"starts_at": None})) == (409, "already_started")


def test_a_start_can_be_moved_but_not_into_the_past(site, clock, wait):
    evening = Evening(site, 2, starts_at=(clock.now + timedelta(days=60)).isoformat())
    clock.advance(days=45)
    wait(1)
    for wrong in ("2001-01-01T00:00:00Z", "9999-12-31T23:59:59Z", "soon", 5):
        assert problem(evening.send("PATCH", "", {"starts_at": wrong})) == (400, "invalid")
    changed = evening.send("PATCH", "", {"starts_at": None, "name": "Later"}).json()
    assert (changed["status"], changed["name"], changed["next_heat_at"]) == ("open", "Later", None)


def test_fewer_heats_finish_it_but_not_for_an_organiser_who_plays(site, wait):
    player = site.guest()
    refereed, own = Evening(site, 2), Evening(site, [player, site.guest()], player)
    for evening in (refereed, own):
        play_a_little(*evening.start_heat(), moves=2)
    wait(1)
    assert problem(own.send("PATCH", "", {"heats": 1})) == (403, "organiser_plays")
    assert refereed.send("PATCH", "", {"heats": 1}).json()["status"] == "finished"
    assert problem(refereed.send("PATCH", "", {"heats": 2})) == (409, "game_over")
    own.send("PATCH", "", {"auto_start_seconds": 5})
    wait(10)
    assert len(own.read()["heats"]) == 2
    assert problem(own.send("PATCH", "", {"heats": 1})) == (403, "organiser_plays")
    longer = Evening(site, 2)
    for _ in range(2):
        play_a_little(*longer.start_heat(), moves=2)
    assert problem(longer.send("PATCH", "", {"heats": 1})) == (400, "invalid")


def test_it_says_whether_its_games_can_be_rated(site):
    def counts(**options):
        return Evening(site, 0, **{"rules": {}, **options}).read()["counts_for_ratings"]

    assert counts() and not counts(rated=False) and not counts(visibility="private")
    assert not counts(rules={"countdown_seconds": 0})


def test_a_spreadsheet_gets_scores_to_two_places(site):
    evening = Evening(site, 4)
    [table] = evening.start_heat()
    table.send(3, "POST", "/leave")
    table.abort()
    lines = evening.send("GET", "/standings?format=csv").text.splitlines()
    assert [line.split(",")[2] for line in lines[1:]] == ["0.67", "0.67", "0.67", "0.0"]


@pytest.mark.parametrize("count", [1, 3, 5])
def test_once_a_heat_has_started_an_organiser_who_plays_cannot_change_their_number(site, count):
    organiser = site.guest()
    evening = Evening(site, [organiser, site.guest()], organiser, heats=4)
    evening.send("PATCH", "", {"heats": 2}).raise_for_status()
    evening.start_heat()
    assert problem(evening.send("PATCH", "", {"heats": count})) == (403, "organiser_plays")
    evening.send("PATCH", "", {"heats": 2, "name": "The same plan"}).raise_for_status()


def test_a_start_needs_its_zone_and_becomes_the_real_one(site):
    tomorrow = timezone.now() + timedelta(days=1)
    evening = Evening(site, 2, starts_at=f"{tomorrow:%Y-%m-%dT%H:%M}+01:00")
    for naive in (
        f"{tomorrow:%Y-%m-%dT%H:%M}",
        f"{tomorrow:%Y-%m-%d %H:%M:%S}",
        f"{tomorrow:%Y-%m-%d}",
    ):
        assert "time zone" in evening.send("PATCH", "", {"starts_at": naive}).json()["detail"]
        refused = evening.organiser.send("POST", "/tournaments", {"name": "x", "starts_at": naive})
        assert problem(refused) == (400, "invalid")
    [table] = evening.start_heat()
    assert evening.read()["created_at"] < evening.read()["starts_at"] == table.read()["created_at"]


def test_a_second_press_of_start_waits_for_a_heat_that_is_slow_to_plan(site, monkeypatch):
    evening, plan = Evening(site, 2), heats.plan
    monkeypatch.setattr(admission._by_row, "_seconds", 0.05)
    monkeypatch.setattr(heats, "plan", lambda *asked: time.sleep(0.3) or plan(*asked))
    with ThreadPoolExecutor(2) as threads:
        answers = threads.map(lambda _: evening.send("POST", "/heats").status_code, range(2))
    assert sorted(answers) == [201, 409]
