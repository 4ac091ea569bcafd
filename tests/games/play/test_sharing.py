"""Games in one transaction: what goes wrong with one of them is its own affair."""

import asyncio

import pytest
from django.db import OperationalError, connection
from django.db.models import F

from accounts.tokens import digest_of
from games.actions import storing
from games.actions.ratings import rate_the_unrated
from games.engine.moves import Move
from games.models import Game, Rating
from games.play import door, judging
from games.play.turns import ClientMove
from tests.support import in_process, services
from tests.support.players import SPRINTER, quick_game
from tests.support.rows import held


def together(*moves):
    """The code of each (match, move) by seat 0, all of which wait at the desk at once."""

    async def enter():
        verdicts = [
            door.enter(match.id, ClientMove(digest_of(match.players[0].token), 1, Move(kind)))
            for match, kind in moves
        ]
        return await asyncio.gather(*verdicts, return_exceptions=True)

    return [getattr(verdict, "code", "made") for verdict in in_process.run(enter())]


@pytest.fixture
def alone(monkeypatch):
    """The games that had to be judged on their own."""
    seen, judge = [], judging.alone
    monkeypatch.setattr(judging, "alone", lambda *given: seen.append(given[0]) or judge(*given))
    return seen


@pytest.mark.parametrize(
    "damage",
    [{"seq": F("seq") - 1}, {"saved_table": "{"}, {"options": "[]x"}],
    ids=lambda d: min(d),
)
def test_a_damaged_game_fails_alone_and_then_spoils_no_shared_transaction(site, alone, damage):
    damaged, *sound = (site.game() for _ in range(4))
    Game.objects.filter(pk=damaged.id).update(**damage)
    flips = [(match, "flip") for match in (*sound, damaged)]
    assert together(*flips) == ["made"] * 3 + ["internal_error"]
    alone.clear()
    assert together(*flips) == ["made"] * 3 + ["internal_error"]
    assert alone == [damaged.id]
    assert [match.read()["seq"] for match in sound] == [5] * 3


def test_a_commit_that_may_have_been_sent_is_not_made_again(site, monkeypatch, alone):
    def lose_the_connection(*_):
        raise OperationalError("server closed the connection unexpectedly")

    matches = [site.game(), site.game()]
    monkeypatch.setattr(storing, "write", lose_the_connection)
    assert (together(*((match, "flip") for match in matches)), alone) == (["unavailable"] * 2, [])


def about_to_be_won(site):
    players = [site.user("ana"), site.user("bo")]
    quick_game(site, players)
    match = site.game([SPRINTER] * 2, players, rules={"goal": {"rounds": 1}})
    Game.objects.update(set_deals=False, unrated_because="")  # or it would not be rated
    match.play(1, "play Y1")
    match.play(0, *(f"play R{value}" for value in range(1, 11)))
    return match


def rated_games():
    return [rating.games for rating in Rating.objects.all()]


def test_a_rating_is_there_when_the_last_move_is_answered(site):
    assert together((about_to_be_won(site), "call")) == ["made"]
    assert rated_games() == [2, 2]


@pytest.mark.needs("postgresql")
@pytest.mark.parametrize(
    "lock",
    ["LOCK TABLE games_rating IN EXCLUSIVE MODE", "SELECT FROM games_rating LIMIT 1 FOR UPDATE"],
)
def test_with_the_ratings_locked_a_game_ends_and_is_rated_later_once(site, alone, lock):
    ending, other = about_to_be_won(site), site.game()
    with held(lock):
        assert (together((ending, "call"), (other, "flip")), alone) == (["made", "made"], [])
        assert rate_the_unrated() and rated_games() == [1, 1]
    assert ending.read()["status"] == "finished"
    assert (rate_the_unrated(), rate_the_unrated(), rated_games()) == (True, False, [2, 2])


@pytest.mark.needs("postgresql")
@pytest.mark.parametrize("table", ["games_seat", "games_round", "games_game"])
def test_the_desk_waits_for_no_other_lock_either(site, table):
    ending, other = about_to_be_won(site), site.game()
    column = "id" if table == "games_game" else "game_id"

    async def enter(match, kind):
        return door.enter(match.id, ClientMove(digest_of(match.players[0].token), 1, Move(kind)))

    with held(f"SELECT FROM {table} WHERE {column} = '{ending.id}' FOR UPDATE"):
        call = in_process.run(enter(ending, "call"))
        waits = "SELECT 1 FROM pg_locks WHERE NOT granted AND waitstart < now() - interval '0.2 s'"
        with connection.cursor() as cursor:
            services.eventually(lambda: cursor.execute(waits).fetchone())
        assert together((other, "flip")) == ["made"] and not call.done()
    services.eventually(call.done)
    assert call.result()["move"] == {"type": "call"}
