"""Delaying moves, to level a table or keep its pace. Such a delay, a hold, is only a timer."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Collection, Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from games.play import attendance
from games.play.turns import Arrival
from games.queries import presence
from ligretto_site.core import jobs
from ligretto_site.core.problems import RateLimited, Unavailable

MOST_A_SEAT = 32
MOST_IN_ALL = 20_000
# A game's cached holds go stale when its attendance or seats change. They are invalidated at once,
# unless the change was in another process and Redis is down, or that process has died.
CACHED_SECONDS = 5.0
MOST_CACHED = 10_000
NEVER = datetime.max.replace(tzinfo=UTC)
NEVER_READ: tuple[float, dict[int, int]] = float("-inf"), {}

_cache: dict[str, tuple[float, dict[int, int]]] = {}


def held_ms(game_ids: Collection[str]) -> dict[str, dict[int, int]]:
    """Returns each seat's delay in milliseconds, by game. A cache miss reads the database."""
    now, held = time.monotonic(), {}
    for game_id in game_ids:
        read_at, by_seat = _cache.get(game_id, NEVER_READ)
        if now - read_at <= CACHED_SECONDS:
            held[game_id] = by_seat
    if len(_cache) > MOST_CACHED:
        _cache.clear()
    if stale := [game_id for game_id in game_ids if game_id not in held]:
        _cache.update(dict.fromkeys(stale, NEVER_READ))
        for game_id, its in presence.presence_of(stale).items():
            held[game_id] = {each["seat"]: each["held_ms"] for each in its["seats"]}
            if game_id in _cache:  # missing if it was invalidated during the read
                _cache[game_id] = now, held[game_id]
    return held


@receiver(attendance.changed)
def invalidate(game_ids: Iterable[str], **_: Any) -> None:
    for game_id in game_ids:
        _cache.pop(game_id, None)


def end_those_over(queue: list[Arrival]) -> None:
    """Clears holds that ran out while queued, and re-sorts, which saves a timer and a requeue."""
    ends: dict[int | None, datetime] = {}
    places: dict[Arrival, datetime] = {}
    # Take moves already released from a hold first: they came before their seat's new moves.
    for each in sorted(queue, key=lambda each: each.hold is not None):
        end = max(each.at + (each.hold or timedelta()), ends.get(each.seat, each.at))
        if each.hold is not None:
            if each.is_paced or each.taken_at is None or end > each.taken_at:
                end = NEVER
            else:
                each.at, each.hold = end, None
        places[each] = ends[each.seat] = end
    queue[:] = sorted(places, key=places.__getitem__)


class Delays:
    """Keeps held moves in a queue for each seat, so they stay in order even if a hold shrinks."""

    def __init__(self, release: Callable[[str, Arrival], None]) -> None:
        self._release = release
        # The queues by game, then by seat. A game is listed only while one of its moves is held.
        self._lines: dict[str, dict[int | None, deque[Arrival]]] = {}
        self._count = 0

    def has_any(self, game_id: str) -> bool:
        return game_id in self._lines

    def keep(self, game_id: str, arrival: Arrival) -> None:
        """Holds a move, which then counts as arriving when its hold ends. Raises if out of room."""
        assert arrival.hold is not None
        line = self._lines.get(game_id, {}).get(arrival.seat, deque())
        if line and line[0] is arrival:  # a paced move was released too early, so it waits again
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
            self._lines.setdefault(game_id, {})[arrival.seat] = line
            self._let_go(game_id, arrival.seat)

    def judged(self, game_id: str, arrival: Arrival) -> None:
        """Drops a paced move that has been judged, and schedules its seat's next one."""
        line = self._lines.get(game_id, {}).get(arrival.seat)
        if line and line[0] is arrival:
            self._count -= 1
            line.popleft()
            for later in line if jobs.have_stopped() else ():
                later.refusal = Unavailable()  # a long line would outlast the server
            if line:
                line[0].at = max(line[0].at, timezone.now())
            self._let_go(game_id, arrival.seat)

    def _let_go(self, game_id: str, seat: int | None, is_due: bool = False) -> None:
        line = self._lines[game_id][seat]
        while line:
            left = (line[0].at - timezone.now()).total_seconds()
            # Trust a timer that has fired, so that setting the clock back cannot extend a hold.
            if left > 0 and not is_due:
                asyncio.get_running_loop().call_later(left, self._let_go, game_id, seat, True)
                return
            if line[0].is_paced:
                self._release(game_id, line[0])
                return
            is_due = False
            self._count -= 1
            self._release(game_id, line.popleft())
        del self._lines[game_id][seat]
        if not self._lines[game_id]:
            del self._lines[game_id]
