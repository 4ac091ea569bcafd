"""One topic's latest events, shared by everyone who follows it in this process."""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import orjson

KEPT = 32


class Frame(NamedTuple):
    """An event, serialised once for all its listeners."""

    seq: int
    type: str
    text: str


def as_frames(events: Iterable[Mapping[str, Any]]) -> list[Frame]:
    return [Frame(event["seq"], event["type"], orjson.dumps(event).decode()) for event in events]


class Feed:
    """A topic's recent events. Broadcasts may be late, doubled or lost: the database fills gaps."""

    def __init__(self) -> None:
        self.followers = 0
        self.followed_at = time.monotonic()
        # A cache for the feed's followers, which lasts as long as the feed.
        self.notes: dict[Any, Any] = {}
        self.seq = 0  # the latest event known to be committed
        self.woken_at = self.moved_on_at = time.monotonic()
        # Called whenever the feed wakes, for followers that can often do without waking a task.
        self.callbacks: set[Callable[[], None]] = set()
        self._recent: dict[int, Frame] = {}
        self._news = asyncio.Event()

    def offer(self, frames: Iterable[Frame]) -> None:
        latest = 0
        for frame in frames:
            self._recent[frame.seq], latest = frame, max(latest, frame.seq)
        self.learn_of(latest)
        while len(self._recent) > KEPT:
            del self._recent[next(iter(self._recent))]

    def learn_of(self, seq: int) -> None:
        if seq > self.seq:
            self.seq, self.moved_on_at = seq, time.monotonic()
            self.wake()

    def wake(self) -> None:
        self.woken_at = time.monotonic()
        self._news.set()
        self._news.clear()
        for callback in self.callbacks:
            callback()

    async def woken(self) -> None:
        await self._news.wait()

    async def moves_past(self, seq: int, seconds: float, unless: Callable[[], bool] = bool) -> bool:
        """Waits for an event after `seq`, or for `unless` to be true. Returns whether one came."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.seq <= seq and not unless():
                    await self.woken()
        return self.seq > seq

    def recent_after(self, cursor: int) -> list[Frame]:
        frames = []
        while frame := self._recent.get(cursor := cursor + 1):
            frames.append(frame)
        return frames
