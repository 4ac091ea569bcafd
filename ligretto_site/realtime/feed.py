"""One topic's latest events, shared by everyone who follows it in this process."""

import asyncio
import time
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import orjson

KEPT = 64


class Frame(NamedTuple):
    """An event, serialised once for all its listeners."""

    seq: int
    type: str
    text: str


def as_frames(events: Iterable[Mapping[str, Any]]) -> list[Frame]:
    return [Frame(event["seq"], event["type"], orjson.dumps(event).decode()) for event in events]


class Feed:
    """Broadcasts may come late, twice or never: whatever is missing is read from the database."""

    def __init__(self) -> None:
        self.followers = 0
        self.followed_at = time.monotonic()
        # For its followers to remember things in, for as long as it lives.
        self.notes: dict[Any, Any] = {}
        self.seq = 0  # the latest event known to be committed
        self.woken_at = time.monotonic()
        self._recent: dict[int, Frame] = {}
        self._news = asyncio.Event()

    def offer(self, frames: Iterable[Frame]) -> None:
        for frame in frames:
            self._recent[frame.seq] = frame
            self.learn_of(frame.seq)
        while len(self._recent) > KEPT:
            del self._recent[next(iter(self._recent))]

    def learn_of(self, seq: int) -> None:
        if seq > self.seq:
            self.seq = seq
            self.wake()

    def wake(self) -> None:
        self.woken_at = time.monotonic()
        self._news.set()
        self._news.clear()

    async def woken(self) -> None:
        await self._news.wait()

    def recent_after(self, cursor: int) -> list[Frame]:
        frames = []
        while frame := self._recent.get(cursor := cursor + 1):
            frames.append(frame)
        return frames
