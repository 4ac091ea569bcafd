"""One game's latest events, shared by everyone who follows it in this process."""

import asyncio
import time
from collections.abc import Iterable
from typing import NamedTuple

import orjson

from games import queries
from ligretto_site import threads
from ligretto_site.api.json import Json

KEPT = 64
PAGE = 200


class Frame(NamedTuple):
    """An event, serialised once for all its listeners."""

    seq: int
    type: str
    text: str


def as_frames(events: Iterable[Json]) -> list[Frame]:
    return [Frame(event["seq"], event["type"], orjson.dumps(event).decode()) for event in events]


class Feed:
    """Broadcasts may come late, twice or never: whatever is missing is read from the database."""

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id
        self.followers = 0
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

    async def stored_after(self, cursor: int) -> list[Frame]:
        through = min(self.seq, cursor + PAGE)
        return await threads.play.run(
            lambda: as_frames(queries.events_between(self.game_id, cursor, through))
        )
