"""Moves that share a transaction must not share each other's troubles."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.notation import deck
from tests.support.services import eventually

pytestmark = pytest.mark.needs("postgresql")


def flip(match):
    return match.send(0, "POST", "/rounds/1/moves", {"type": "flip"})


def test_of_twelve_sockets_racing_for_one_position_one_wins(live):
    match = live.game([deck("R1")] * 12)
    sockets = [player.socket(match) for player in match.players]
    for socket in sockets:
        socket.send({"round": 1, "move": {"type": "play", "card": "R1", "pile": 0}})
    answers = [socket.until("accepted", "refused") for socket in sockets]
    [winner] = [seat for seat, answer in enumerate(answers) if answer["type"] == "accepted"]
    assert [answer.get("by") for answer in answers].count(winner) == 11
    for socket in sockets:
        socket.connection.close()


def test_one_key_sent_many_times_at_once_makes_one_move(live):
    match = live.game()
    send = {"body": {"type": "flip"}, "headers": {"Idempotency-Key": "k"}}
    with ThreadPoolExecutor(20) as threads:
        answers = list(
            threads.map(lambda _: match.send(0, "POST", "/rounds/1/moves", **send), range(20))
        )
    assert {(answer.status_code, answer.json()["seq"]) for answer in answers} == {(201, 4)}
    assert match.read()["seq"] == 4


def test_a_locked_game_waits_and_holds_up_no_other(live, server):
    held, free = live.game(), live.game()
    with held.players[0].socket(held) as socket:
        with psycopg.connect(server.environment["DATABASE_URL"]) as database:
            database.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [held.id])
            socket.send({"round": 1, "move": {"type": "flip"}})
            waits = "SELECT virtualtransaction FROM pg_locks WHERE NOT granted"
            waiting = eventually(lambda: database.execute(waits).fetchall())
            assert flip(free).status_code == 201
            assert database.execute(waits).fetchall() == waiting
        assert socket.until("accepted", "refused")["type"] == "accepted"


def test_a_damaged_game_fails_alone(live, server):
    damaged, sound = live.game(), live.game()
    with psycopg.connect(server.environment["DATABASE_URL"]) as database:
        damage = "UPDATE games_game SET saved_table = '{', due_at = NULL WHERE id = %s"
        database.execute(damage, [damaged.id])
    with ThreadPoolExecutor(12) as threads:
        answers = list(threads.map(flip, [damaged, sound] * 15))
    assert [answer.status_code for answer in answers] == [500, 201] * 15
    assert sound.read()["seq"] == 3 + 15
