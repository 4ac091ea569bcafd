"""Delays, on a clock and timers that the test moves."""

import heapq
from datetime import datetime, timedelta
from itertools import count
from types import SimpleNamespace

import pytest

from games.play import delays
from games.play.attendance import Register
from games.play.desk import Desk
from games.play.turns import Arrival, BotsTurn
from ligretto_site.core.problems import RateLimited, Unavailable
from tests.support import in_process


class Bench:
    def __init__(self, clock, monkeypatch):
        self.clock, self.began, self.released = clock, clock.now, []
        self._timers, self._numbers = [], count()
        monkeypatch.setattr(delays, "asyncio", SimpleNamespace(get_running_loop=lambda: self))
        self.holds = delays.Delays(lambda _, each: self.released.append((each.verdict, self.ms)))

    @property
    def ms(self):
        return round((self.clock.now - self.began) / timedelta(milliseconds=1))

    def call_later(self, seconds, *call):
        due = self.clock.now + timedelta(seconds=seconds)
        heapq.heappush(self._timers, (due, next(self._numbers), call))

    def wait(self, ms):
        end = self.clock.now + timedelta(milliseconds=ms)
        while self._timers and self._timers[0][0] <= end:
            self.clock.now, _, (function, *arguments) = heapq.heappop(self._timers)
            function(*arguments)
        self.clock.now = end

    def send(self, name, seat, hold_ms, game="g"):
        hold = timedelta(milliseconds=hold_ms)
        self.holds.keep(game, Arrival(BotsTurn(), self.clock.now, name, seat, hold=hold))


@pytest.fixture
def bench(clock, monkeypatch):
    return Bench(clock, monkeypatch)


def test_a_held_move_is_passed_by_a_slower_seats_and_by_no_other_games(bench):
    bench.send("near", 0, 150)
    bench.send("elsewhere", 0, 10, game="other")
    bench.wait(110)
    bench.send("far", 1, 0)
    bench.wait(1000)
    assert bench.released == [("elsewhere", 10), ("far", 110), ("near", 150)]


def test_a_seats_moves_stay_in_order_when_its_hold_shrinks_and_do_not_add_up(bench):
    for name, hold_ms in (("first", 150), ("second", 20), ("third", 150)):
        bench.send(name, 0, hold_ms)
        bench.wait(10)
    bench.wait(1000)
    assert bench.released == [("first", 150), ("second", 150), ("third", 170)]


def test_a_move_does_not_pass_its_seats_last_one_that_is_still_to_be_judged(clock, monkeypatch):
    monkeypatch.setattr(Desk, "_serve", lambda desk: None)
    desk = Desk()
    for name, seat, ms in (("other", 1, 8), ("first", 0, 5), ("second", 0, 3)):
        at = clock.now + timedelta(milliseconds=ms)
        desk._queue_after_hold("g", Arrival(BotsTurn(), at, name, seat))
    assert [each.verdict for each in desk._queues["g"]] == ["first", "second", "other"]


def test_holds_are_bounded_and_the_room_comes_back(bench, monkeypatch):
    monkeypatch.setattr(delays, "MOST_IN_ALL", delays.MOST_A_SEAT + 1)
    for _ in range(2):
        for _ in range(delays.MOST_A_SEAT):
            bench.send("move", 0, 100)
        with pytest.raises(RateLimited):
            bench.send("one too many", 0, 100)
        bench.send("move", 1, 100)
        with pytest.raises(Unavailable):
            bench.send("one too many", 2, 100)
        bench.wait(100)
    assert [name for name, _ in bench.released] == ["move"] * 2 * delays.MOST_IN_ALL


def test_a_game_without_levelling_pays_nothing(site):
    def asks_who_is_there(match):
        with in_process.statements() as statements:
            match.send(0, "POST", "/rounds/1/moves", {"type": "flip"}).raise_for_status()
        return any("games_attendance" in sql for sql in statements)

    assert asks_who_is_there(site.game(rules={"level_ms": 150}))
    assert not asks_who_is_there(site.game())


def test_holds_that_change_while_they_are_read_are_not_kept(site, monkeypatch):
    match, read = site.game(rules={"level_ms": 100}), delays.presence.presence_of
    register = Register()

    def overtaken(game_ids):
        monkeypatch.setattr(delays.presence, "presence_of", read)
        before = read(game_ids)
        far(80)
        register.catch_up()
        return before

    monkeypatch.setattr(delays.presence, "presence_of", overtaken)
    with register.socket(match.id, match.players[1].user["id"]) as far:
        delays.held_ms([match.id])
        assert delays.held_ms([match.id]) == {match.id: {0: 80, 1: 0}}


def test_a_built_in_bot_is_held_for_the_whole_level(site, clock, monkeypatch):
    monkeypatch.setattr("games.actions.bots.chance.uniform", lambda low, high: 1)
    match, register = site.lobby(1, rules={"level_ms": 300}), Register()
    match.send(0, "POST", "/bots", {"level": "hard"})
    with register.socket(match.id, match.players[0].user["id"]) as measured:
        measured(200)
        register.catch_up()
        match.send(0, "POST", "/start")
        clock.advance(2)
    first, second = (datetime.fromisoformat(e["at"]) for e in match.events() if "move" in e)
    assert (second - first).total_seconds() == pytest.approx(0.5 + 0.2, abs=0.01)


def test_holds_that_ran_out_in_the_queue_end_in_the_same_order_as_on_timers(clock):
    def arrival(name, seat, at, hold=None, taken=100):
        at, hold, taken = (ms and timedelta(milliseconds=ms) for ms in (at, hold, taken))
        return Arrival(
            BotsTurn(), clock.now + at, name, seat, hold=hold, taken_at=taken and clock.now + taken
        )

    queue = [
        arrival("near", 0, at=10, hold=60),
        arrival("far", 1, at=20, hold=1),
        arrival("near, with a shorter hold", 0, at=30, hold=1),
        arrival("still held", 2, at=40, hold=150),
        arrival("behind one that is held", 2, at=41, hold=1),
        arrival("new", 3, at=42, hold=1),
        arrival("out of its hold", 3, at=50),
        arrival("behind one on a timer", 4, at=60, hold=1, taken=None),
    ]
    delays.end_those_over(queue)
    assert [each.verdict for each in queue if each.is_ready] == [
        "far",
        "out of its hold",
        "new",
        "near",
        "near, with a shorter hold",
    ]
    assert [each.seat for each in queue if not each.is_ready] == [2, 2, 4]
