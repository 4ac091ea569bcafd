import asyncio
import json
from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from games.history.audit import audit
from games.models import Game
from games.play.bots import take_turn
from tests.support import in_process
from tests.support.notation import deck
from tests.support.players import RIVALS, problem

# Its stack is topped by R2, and it can reach no 1.
WAITING_FOR_R1 = deck("R9 G9 B9  R2 R8 R1 G1 B1 Y1")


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
    assert Game.objects.get().bots_due_at is None
    match.play(0, "play R1")
    clock.advance(1)
    assert bot_moves(match)[18]["move"] == {"type": "play", "card": "R2", "pile": 0}


def test_a_bot_can_lose_a_race(site, clock):
    match = against(site, "hard", decks=[deck("R1 R2 G1"), WAITING_FOR_R1])
    match.play(0, "play R1")
    clock.advance(0.1)
    assert json.loads(Game.objects.get().bot_plans)[0][2] == {"type": "play", "card": "R2"}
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


def test_the_bots_of_several_games_move_in_one_transaction(site, clock):
    matches = [against(site, "hard", "hard", decks=[RIVALS[0]] * 3) for _ in range(4)]
    clock.advance(0.01)
    clock.now += timedelta(seconds=1)

    async def all_take_their_turns():
        await asyncio.gather(*(take_turn(match.id) for match in matches))

    with in_process.statements() as made:
        in_process.run(all_take_their_turns())
    assert [len(bot_moves(match)) for match in matches] == [1] * 4
    assert len([sql for sql in made if sql.startswith("SELECT")]) == 1


def test_a_game_whose_bots_fail_is_put_off_and_keeps_its_clock(site, clock):
    match = against(site, "hard", rules={"idle_seconds": 20})
    Game.objects.update(bot_plans="{")
    clock.advance(10)
    assert Game.objects.get().bots_due_at > clock.now + timedelta(seconds=15)
    clock.advance(11)
    assert match.read()["round"]["result"]["reason"] == "timeout"
