"""Presence on a socket: measuring its round trip, and telling listeners of each change."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from django.dispatch import receiver

from games.actions.locking import News
from games.actions.signals import committed
from games.engine import levelling
from games.play import attendance, delays
from games.queries.presence import presence_of
from games.shapes.presence import Presence
from games.stream.topics import games
from ligretto_site.core import threads
from ligretto_site.core.jobs import Job
from ligretto_site.realtime.feed import Feed

# Seconds between pings. Pings come quickly at first, since the handshake may slow one, and again
# after a lull, since the earlier measurements are old.
QUICK_GAP, LEVELLED_GAP, USUAL_GAP = 0.25, 2.0, 10.0
# After this long with no event, no move is being held, so measuring slows down.
LULL_SECONDS = 6.0
LATE_SECONDS, TICK_SECONDS = 0.01, 0.25
# Presence is polled too, since nothing announces a dead process or a player gone for a minute.
RECHECK_SECONDS = 5.0
MOST_AT_ONCE = 100
SEATS_CHANGE = ("player_joined", "player_left", "player_renamed", "game_changed", "round_started")

_listeners: dict[str, set["Listener"]] = {}
_stale: set[str] = set()
_rechecked_at = [0.0]


async def measure(
    ping: Callable[[], Awaitable[float | None]],
    measured: Callable[[int | None], None],
    feed: Feed,
    is_levelled: bool,
) -> None:
    samples: deque[float] = deque(maxlen=levelling.SAMPLES)
    quick_ones = 2
    while True:
        if (seconds := await ping()) is None:
            measured(None)  # the connection may be dead, so it counts as closed until it answers
            await asyncio.sleep(QUICK_GAP)
            continue
        samples.append(1000 * seconds)
        measured(levelling.round_trip(list(samples)) or 0)
        if quick_ones:
            quick_ones -= 1
            await asyncio.sleep(QUICK_GAP)
        elif not is_levelled:
            await asyncio.sleep(_usual_gap())
        elif time.monotonic() - feed.moved_on_at < LULL_SECONDS:
            await _sleep_until_calm(LEVELLED_GAP)
        elif await feed.moves_past(feed.seq, _usual_gap()):
            quick_ones = levelling.SAMPLES - 1


def _usual_gap() -> float:
    """Returns the usual gap between pings, cut to end on a tick so that many share one wake-up."""
    return USUAL_GAP - time.monotonic() % TICK_SECONDS


async def _sleep_until_calm(seconds: float) -> None:
    """Sleeps, and again while the event loop lags, when a ping would measure only the server."""
    for _ in range(round(USUAL_GAP / seconds)):
        due = time.monotonic() + seconds
        await asyncio.sleep(seconds)
        if time.monotonic() - due < LATE_SECONDS:
            return


class Listener:
    """Passes presence to one socket. It keeps only the latest, so a slow reader costs nothing."""

    def __init__(self) -> None:
        self._latest: Presence | None = None
        self._has_changed = asyncio.Event()

    def offer(self, presence: Presence) -> None:
        if presence != self._latest:
            self._latest = presence
            self._has_changed.set()

    async def next(self) -> Presence:
        await self._has_changed.wait()
        self._has_changed.clear()
        assert self._latest is not None
        return self._latest


@contextmanager
def listening(game_id: str) -> Iterator[Listener]:
    listener = Listener()
    _listeners.setdefault(game_id, set()).add(listener)
    may_have_changed([game_id])
    try:
        yield listener
    finally:
        _listeners[game_id].remove(listener)
        if not _listeners[game_id]:
            del _listeners[game_id]


def may_have_changed(game_ids: Collection[str]) -> None:
    """Schedules a fresh read of these games' presence for listeners. Any thread may call it."""
    if listened_to := [game_id for game_id in game_ids if game_id in _listeners]:
        _stale.update(listened_to)
        tell_listeners.nudge()


@receiver(attendance.changed)
def _changed_here(game_ids: Collection[str], **_: Any) -> None:
    may_have_changed(game_ids)
    games.nudge_others(game_ids)


@receiver(committed)
def _seats_changed(news: News, **_: Any) -> None:
    changed = [
        game.id for game, events in news if any(each["type"] in SEATS_CHANGE for each in events)
    ]
    if changed:
        delays.invalidate(changed)
        _changed_here(changed)


@games.when_nudged
def _changed_elsewhere(game_id: str) -> None:
    delays.invalidate([game_id])
    attendance.register.listen_again(game_id)
    may_have_changed([game_id])


@Job
async def tell_listeners() -> float:
    if time.monotonic() - _rechecked_at[0] > RECHECK_SECONDS and not _stale:
        _rechecked_at[0] = time.monotonic()
        _stale.update(_listeners)
    batch = [_stale.pop() for _ in range(min(len(_stale), MOST_AT_ONCE))]
    if batch:
        for game_id, presence in (await threads.jobs.run(_read, batch)).items():
            for listener in _listeners.get(game_id, ()):
                listener.offer(presence)
    return 0 if _stale else 1.0


def _read(game_ids: list[str]) -> dict[str, Presence]:
    attendance.register.catch_up()
    return presence_of(game_ids)
