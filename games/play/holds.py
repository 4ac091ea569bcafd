"""Holding moves, to level a table or keep its pace. A hold is a timer, and nothing more."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from games import queries
from games.play import attendance
from games.play.turns import Arrival
from games.queries import presence
from ligretto_site.core import jobs
from ligretto_site.core.problems import RateLimited, Unavailable

MOST_A_SEAT = 32
MOST_IN_ALL = 20_000
# A change is usually heard of at once. This bounds the wait where it is not.
CACHED_SECONDS = 1.0
MOST_CACHED = 10_000

_cache: dict[str, tuple[float, dict[int, int]]] = {}


def hold_of(game_id: str, seat: int) -> timedelta:
    """How long to hold this seat's moves. It may read the database."""
    return timedelta(milliseconds=_held_ms(game_id).get(seat, 0))


def level_of(game_id: str) -> timedelta:
    """How long to hold a built-in bot's moves: it has no delay of its own."""
    return timedelta(milliseconds=max(_held_ms(game_id).values()))


def _held_ms(game_id: str) -> dict[int, int]:
    read_at, by_seat = _cache.get(game_id, (float("-inf"), {}))
    if time.monotonic() - read_at > CACHED_SECONDS:
        seats = presence.presence_at(queries.game_of(game_id))["seats"]
        by_seat = {each["seat"]: each["held_ms"] for each in seats}
        if len(_cache) > MOST_CACHED:
            _cache.clear()
        _cache[game_id] = time.monotonic(), by_seat
    return by_seat


@receiver(attendance.changed)
def invalidate(game_ids: Iterable[str], **_: Any) -> None:
    for game_id in game_ids:
        _cache.pop(game_id, None)


class Holds:
    """A line for each seat, so that its moves stay in order though its hold may shrink."""

    def __init__(self, release: Callable[[str, Arrival], None]) -> None:
        self._release = release
        self._lines: dict[tuple[str, int | None], deque[Arrival]] = {}
        self._count = 0

    def keep(self, game_id: str, arrival: Arrival) -> None:
        """It then counts as having arrived when its hold ends. Raises if there is no room."""
        assert arrival.hold is not None
        line = self._lines.get((game_id, arrival.seat), deque())
        if line and line[0] is arrival:  # it was found to be early
            arrival.at, arrival.hold = arrival.at + arrival.hold, None
            self._let_go(game_id, arrival.seat)
            return
        if len(line) >= MOST_A_SEAT:
            raise RateLimited("Too many moves are held. Wait for their answers.", retry_after=1)
        if self._count >= MOST_IN_ALL:
            raise Unavailable
        ends = arrival.at + arrival.hold
        arrival.at, arrival.hold = max(ends, line[-1].at) if line else ends, None
        line.append(arrival)
        self._count += 1
        if len(line) == 1:
            self._lines[game_id, arrival.seat] = line
            self._let_go(game_id, arrival.seat)

    def judged(self, game_id: str, arrival: Arrival) -> None:
        """The next of a paced seat's moves may go."""
        line = self._lines.get((game_id, arrival.seat))
        if line and line[0] is arrival:
            self._count -= 1
            line.popleft()
            for later in line if jobs.have_stopped() else ():
                later.refusal = Unavailable()  # a long line would outlast the server
            if line:
                line[0].at = max(line[0].at, timezone.now())
            self._let_go(game_id, arrival.seat)

    def _let_go(self, game_id: str, seat: int | None, is_due: bool = False) -> None:
        line = self._lines[game_id, seat]
        while line:
            left = (line[0].at - timezone.now()).total_seconds()
            # The timer is believed, so that a clock which is set back draws no hold out.
            if left > 0 and not is_due:
                asyncio.get_running_loop().call_later(left, self._let_go, game_id, seat, True)
                return
            if line[0].is_paced:
                self._release(game_id, line[0])
                return
            is_due = False
            self._count -= 1
            self._release(game_id, line.popleft())
        del self._lines[game_id, seat]
