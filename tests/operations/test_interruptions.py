"""Pauses and absent players, on two processes with PostgreSQL and Redis."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.support import raw
from tests.support.players import RIVALS, problem
from tests.support.services import eventually

pytestmark = pytest.mark.needs("postgresql", "redis-server")


def at_once(*requests):
    with ThreadPoolExecutor() as threads:
        return [each.result() for each in [threads.submit(request) for request in requests]]


def seat_one(match):
    return match.read("/presence")["seats"][1]


def test_what_races_is_done_whole_or_refused(pair):
    for _ in range(5):
        match = pair[0].lobby(deals=[RIVALS], rules={"row_size": 3}, pauses=1)
        host_there = match.players[0].at(pair[1])
        changed, _ = at_once(
            partial(match.send, host_there, "PATCH", "", {"rules": {"row_size": 4}}),
            partial(match.send, 0, "POST", "/start"),
        )
        assert changed.is_success or problem(changed) == (409, "already_started")
        game = match.read()
        assert len(game["round"]["cards"][0]["row"]) == game["rules"]["row_size"]
        assert game["rules"]["row_size"] == 3 + changed.is_success

        match.send(0, "POST", "/rounds/1/abort-vote")
        paused, _ = at_once(
            partial(match.send, host_there, "POST", "/pause"),
            partial(match.send, 1, "POST", "/rounds/1/abort-vote"),
        )
        assert paused.is_success or problem(paused) == (409, "round_over")
        assert (match.read()["status"], match.read()["pause"]) == ("scoring", None)


def test_a_dead_line_shows_as_away_and_one_who_returns_elsewhere_keeps_their_seat(servers, pair):
    match = pair[0].game()
    handshake = (
        f"GET /api/v1{match.path}/stream HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nAuthorization: Bearer {match.players[1].token}\r\n\r\n"
    )
    with raw.send(servers[0], handshake.encode()):
        eventually(lambda: seat_one(match)["connected"])
        eventually(lambda: seat_one(match)["connected"] is False)
        servers[0].let_a_minute_pass(match)
        assert seat_one(match)["absent"]
        with match.players[1].at(pair[1]).socket(match):
            assert problem(match.send(0, "DELETE", "/seats/1")) == (409, "already_started")


def test_a_pause_and_its_end_outlive_the_process_that_took_them(servers, pair):
    match = pair[0].game(pauses=1)
    with match.players[1].socket(match):
        match.send(0, "POST", "/pause")
        servers[0].restart()
    assert problem(match.move(1, "flip")) == (409, "paused")
    with match.players[1].at(pair[1]).socket(match) as socket:
        match.send(1, "DELETE", "/pause")
        servers[0].kill()
        socket.until("pause_ended")
        assert socket.move("flip")["type"] == "accepted"
        seats = pair[1].anonymous.get(f"{match.path}/presence")["seats"]
        assert [seat["absent"] for seat in seats] == [False, False]
