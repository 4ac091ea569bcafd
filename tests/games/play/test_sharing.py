"""Games in one transaction: what goes wrong with one of them is its own affair."""

import asyncio
from itertools import chain

import pytest
from django.db import OperationalError, connection
from django.db.models import F
from django.utils import timezone

from accounts.tokens import digest_of
from games.actions import storing
from games.actions.ratings import rate_the_unrated
from games.engine.moves import Move, parse_move
from games.models import Game, Race, Rating
from games.play import desk, door, judging
from games.play.turns import Arrival, ClientMove
from tests.support import in_process, services
from tests.support.notation import move_json
from tests.support.players import RIVALS, SPRINTER, quick_game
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


@pytest.mark.needs("postgresql")
@pytest.mark.parametrize("games", [1, 6])
def test_a_batch_takes_the_same_statements_whatever_is_in_it(site, games):
    def turn(match, seat, text):
        digest = digest_of(match.players[seat].token)
        move = ClientMove(digest, 1, parse_move(move_json(text)), key=text)
        return Arrival(move, timezone.now(), None)

    moves = [(0, "flip"), (0, "play R1"), (0, "play R1"), (1, "play R2"), (0, "play R2")]
    matches = [site.game(RIVALS, rules={"level_ms": 150}) for _ in range(games)]
    batch = {match.id: [turn(match, *move) for move in moves] for match in matches}
    with in_process.statements() as admitting:
        judging.together(batch)
    for arrival in chain(*batch.values()):
        arrival.hold = None
    with in_process.statements() as made:
        verdicts, _ = judging.together(batch)
    for answers in verdicts.values():
        assert [each["seq"] for each in answers[:4]] + [answers[4].code] == [4, 5, 5, 6, "too_late"]
    # Tokens, seats, and two for holds. Then the lock, seats, keys, the write, and two for races.
    assert (len(admitting), len(made), Race.objects.count()) == (4, 6, games)


def test_with_too_many_games_waiting_another_is_refused_at_once(site, monkeypatch):
    monkeypatch.setattr(desk, "MOST_GAMES_WAITING", 2)
    first, second, third = (site.game() for _ in range(3))

    async def flip(match):
        digest = digest_of(match.players[0].token)
        return await door.enter(match.id, ClientMove(digest, 1, Move("flip")))

    async def all_at_once():
        return await asyncio.gather(
            *map(flip, (first, second, third, first)), return_exceptions=True
        )

    codes = [getattr(each, "code", "made") for each in in_process.run(all_at_once())]
    assert (codes, third.read()["seq"]) == (["made", "made", "unavailable", "made"], 3)
    assert together((third, "flip")) == ["made"]
