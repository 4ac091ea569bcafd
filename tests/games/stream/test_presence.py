"""Presence and levelling, on real servers."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from games.play.attendance import Register, register
from games.stream import presence
from ligretto_site.realtime.feed import Feed
from tests.support import services
from tests.support.delay import at_a_distance
from tests.support.players import RIVALS, Site, problem
from tests.support.server import Server
from tests.support.services import eventually

LEVELLED = {"level_ms": 300}


def column(match, name):
    return [seat[name] for seat in match.read("/presence")["seats"]]


def until_presence(socket, is_it):
    while not is_it(frame := socket.until("presence")):
        pass
    return frame


def test_presence_follows_sockets_and_requests(live):
    match = live.game()

    def connected(*expected):
        return lambda frame: tuple(seat["connected"] for seat in frame["seats"]) == expected

    with live.anonymous.socket(match, "?presence=true") as watcher:
        until_presence(watcher, lambda frame: frame["watchers"] == 1)
        assert column(match, "connected") == [None, None]
        with match.players[0].socket(match):
            with match.players[0].socket(match), live.guest().socket(match):
                frame = until_presence(watcher, lambda frame: frame["watchers"] == 2)
                assert connected(True, None)(frame)
            frame = until_presence(watcher, lambda frame: frame["watchers"] == 1)
            assert connected(True, None)(frame)
        until_presence(watcher, connected(False, None))
        match.send(0, "GET", "")
        until_presence(watcher, connected(None, None))


def test_a_stream_that_did_not_ask_gets_no_presence_and_anyone_may_ping(live):
    match = live.game()
    with live.anonymous.socket(match, "?after=3") as socket, match.players[0].socket(match):
        eventually(lambda: column(match, "round_trip_ms")[0] is not None)
        socket.send({"id": "p", "type": " Ping"})
        pong = socket.next()
        assert (pong["type"], pong["id"]) == ("pong", "p")
        assert abs(datetime.fromisoformat(pong["now"]) - datetime.now(UTC)) < timedelta(minutes=1)
        socket.send({"id": "q", "type": "ping", "round": 1})
        assert socket.next()["type"] == "refused"


def test_any_player_may_start_once_the_host_has_been_gone_for_a_minute(site, clock, monkeypatch):
    monkeypatch.setattr("games.api.seats.register", own := Register())
    match, by_rest = site.lobby(), site.lobby()
    with own.socket(match.id, match.players[0].user["id"]):
        clock.advance(600)
        assert problem(match.act(1, "POST", "/start")) == (403, "not_host")
    clock.advance(59)
    assert problem(match.act(1, "POST", "/start")) == (403, "not_host")
    clock.advance(2)
    assert match.read("/presence")["absent_host"]
    assert problem(match.act(site.guest(), "POST", "/start")) == (403, "not_seated")
    assert match.act(1, "POST", "/start").json()["status"] == "playing"
    assert problem(by_rest.act(1, "POST", "/start")) == (403, "not_host")


def test_the_sockets_of_a_process_that_died_count_as_closed(site, clock):
    match, register = site.lobby(), Register()
    with register.socket(match.id, match.players[0].user["id"]) as measured:
        measured(80)
        register.catch_up()
        assert column(match, "round_trip_ms") == [80, None]
        clock.advance(11)
        assert column(match, "connected") == [False, None]
        assert column(match, "round_trip_ms") == [None, None]


def test_a_slow_second_socket_lifts_no_hold_and_one_who_left_sets_no_level(site):
    match, here, there = site.game(players=3, rules=LEVELLED), Register(), Register()
    near, far, leaver = (player.user["id"] for player in match.players)
    with (
        here.socket(match.id, near) as first,
        there.socket(match.id, near) as second,
        here.socket(match.id, far) as third,
        here.socket(match.id, leaver) as fourth,
    ):
        for measured, ms in ((first, 20), (second, 290), (third, 100), (fourth, 250)):
            measured(ms)
        here.catch_up()
        there.catch_up()
        assert column(match, "held_ms") == [230, 150, 0]
        match.send(2, "POST", "/leave")
        assert column(match, "held_ms")[:2] == [80, 0]


@pytest.mark.needs("postgresql", "redis-server")
def test_a_table_is_levelled_across_processes_by_either_route(tmp_path):
    redis = services.Redis().start()
    shared = {"DATABASE_URL": services.shared_postgresql().new_database(), "REDIS_URL": redis.url}
    try:
        with (
            Server(tmp_path / "a", **shared) as a,
            Server(tmp_path / "b", **shared) as b,
            at_a_distance(b.port, 400) as far_away,
        ):
            match = Site(a.url).game(RIVALS, rules=LEVELLED)
            near, far = match.players
            with near.socket(match, "?presence=true") as socket, far.at(far_away).socket(match):
                until_presence(socket, lambda frame: frame["seats"][0]["held_ms"] > 200)
                assert column(match, "held_ms")[1] == 0
                # Connecting takes time, which must not come out of the near seat's hold.
                direct = far.at(Site(b.url))
                direct.get(match.path)
                # The far seat's move is sent later, but straight to the server: it is not held.
                socket.send({"round": 1, "move": {"type": "flip"}})
                socket.send({"type": "ping"})
                socket.until("pong")
                unheld = direct.ok("POST", *flip(match))
                assert socket.until("accepted")["seq"] == unheld["seq"] + 1

                sent_at = datetime.now(UTC)
                by_rest = near.ok("POST", *flip(match))
                assert datetime.fromisoformat(by_rest["at"]) - sent_at > timedelta(seconds=0.2)
    finally:
        redis.kill()


def flip(match):
    return f"{match.path}/rounds/1/moves", {"type": "flip"}


def test_moves_that_are_held_when_the_server_stops_are_answered(tmp_path):
    with Server(tmp_path) as server, at_a_distance(server.port, 400) as far_away:
        match = Site(server.url).game(rules=LEVELLED)
        near, far = match.players
        with (
            near.socket(match) as socket,
            far.at(far_away).socket(match),
            ThreadPoolExecutor() as pool,
        ):
            eventually(lambda: column(match, "held_ms")[0] > 200)
            by_rest = pool.submit(near.ok, "POST", *flip(match))
            for number in range(3):
                socket.send({"id": number, "round": 1, "move": {"type": "flip"}})
            for _ in range(3):
                socket.send({"type": "ping"})
                socket.until("pong")
            server.process.send_signal(signal.SIGTERM)
            answers = [socket.until("accepted", "refused") for _ in range(3)]
            assert [(each["id"], each["type"]) for each in answers] == [
                (n, "accepted") for n in range(3)
            ]
            assert by_rest.result()["type"] == "move"
        assert server.process.wait(30) == 0


def test_a_made_up_game_leaves_nothing_in_memory(site):
    ana, match = site.guest(), site.game()
    for path in (match.path, "/games/madeup"):
        for suffix in ("", "?at=x", "/events", "/events?wait=0.01", "/rounds", "/presence"):
            ana.send("GET", path + suffix)
        for suffix in ("/join", "/messages", "/rounds/1/moves"):
            ana.send("POST", path + suffix, {"type": "flip"})
    noted = repr(vars(register))
    assert match.id in noted and "madeup" not in noted


def test_pings_slow_down_in_a_lull_and_the_next_event_brings_fresh_measurements(monkeypatch):
    for name, seconds in {"QUICK_GAP": 0, "LULL_SECONDS": 0, "USUAL_GAP": 3600}.items():
        monkeypatch.setattr(presence, name, seconds)

    async def measurements():
        feed, line, told = Feed(), [0.02], []

        async def ping():
            return line[0]

        async def settle():
            for _ in range(50):
                await asyncio.sleep(0)

        task = asyncio.create_task(presence.measure(ping, told.append, feed, is_levelled=True))
        await settle()
        line[0] = 0.09
        feed.learn_of(1)
        await settle()
        task.cancel()
        return told

    assert asyncio.run(measurements()) == [20] * 7 + [90]
