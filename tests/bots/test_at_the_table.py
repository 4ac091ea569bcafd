from datetime import datetime
from itertools import pairwise
from random import Random

import pytest

from games.history.audit import audit
from games.models import Game, Seat
from tests.support.notation import deck
from tests.support.players import RIVALS, problem

# Its stack is topped by R2, and it can reach no 1.
WAITING_FOR_R1 = deck("R9 G9 B9  R2 R8 R1 G1 B1 Y1")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("games.actions.bots.chance", Random(1))


def against(site, *levels, decks=None, rules=None, **options):
    rules = {"row_size": 3, "idle_seconds": None, **(rules or {})}
    match = site.lobby(1, rules=rules, deals=[decks] if decks else [], **options)
    for level in levels:
        assert match.act(0, "POST", "/bots", {"level": level}).status_code == 201
    match.act(0, "POST", "/start")
    return match


def bot_moves(match):
    return [event for event in match.events() if event["type"] == "move" and event["seat"] == 1]


def test_only_the_host_seats_a_known_level_in_a_lobby_with_room(site):
    match = site.lobby(rules={"max_players": 3})
    assert problem(match.act(1, "POST", "/bots")) == (403, "not_host")
    assert problem(match.act(0, "POST", "/bots", {"level": "expert"})) == (400, "invalid")
    assert match.act(0, "POST", "/bots").json()["seats"][2]["bot"] == "medium"
    assert problem(match.act(0, "POST", "/bots")) == (409, "game_full")


@pytest.mark.parametrize(("level", "pace"), [("easy", 2.5), ("medium", 1.2), ("hard", 0.5)])
def test_a_bot_takes_human_time_with_some_variation(site, clock, level, pace):
    match = against(site, level, decks=RIVALS)
    clock.advance(pace * 16)
    times = [datetime.fromisoformat(move["at"]) for move in bot_moves(match)]
    gaps = [(later - earlier).total_seconds() for earlier, later in pairwise(times)]
    assert sum(gaps) / len(gaps) == pytest.approx(pace, rel=0.15)
    assert max(gaps) - min(gaps) > pace / 5


def test_a_bot_with_nothing_to_do_rests_until_the_centre_changes(site, clock):
    match = against(site, "hard", decks=[deck("R1 B1 G1"), WAITING_FOR_R1])
    clock.advance(hours=1)
    assert len(bot_moves(match)) == 18
    assert (Game.objects.get().due_at - clock.now).total_seconds() > 3600
    match.play(0, "play R1")
    clock.advance(1)
    assert bot_moves(match)[18]["move"] == {"type": "play", "card": "R2", "pile": 0}


def test_a_bot_can_lose_a_race(site, clock):
    match = against(site, "hard", decks=[deck("R1 R2 G1"), WAITING_FOR_R1])
    match.play(0, "play R1")
    clock.advance(0.1)
    assert Seat.objects.get(number=1).bot_plan["move"] == {"type": "play", "card": "R2"}
    match.play(0, "play R2")
    clock.advance(3)
    assert {move["move"]["type"] for move in bot_moves(match)} == {"flip"}


def test_bots_agree_to_an_abort_and_confirm_the_score(site):
    match = against(site, "easy", "hard")
    game = match.act(0, "POST", "/rounds/1/abort-vote").json()
    assert (game["round"]["result"]["reason"], game["round"]["confirmed"]) == ("aborted", [1, 2])


def test_three_bots_play_a_match_to_its_end_and_it_is_not_rated(site, clock):
    rules = {"goal": {"rounds": 2}, "row_building": True, "idle_seconds": 60}
    match = against(site, "easy", "medium", "hard", preset="online", rules=rules)
    for _ in range(2):
        clock.advance(hours=1)
        match.act(0, "POST", "/rounds/1/confirm")
    assert match.read()["status"] == "finished" and 0 not in match.read()["winners"]
    assert (Game.objects.get().due_at, site.anonymous.get("/leaderboard")["results"]) == (None, [])
    audit(match.id)
