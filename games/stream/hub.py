"""This process's feeds: what is committed reaches them here, or is found by a recheck."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.dispatch import receiver

from games import queries
from games.actions.locking import News, committed
from games.stream.feed import Feed, Frame, as_frames
from ligretto_site import threads
from ligretto_site.api.errors import report

RECHECK_SECONDS = 2.0
HEARTBEAT_SECONDS = 15.0


class Hub:
    def __init__(self) -> None:
        self._feeds: dict[str, Feed] = {}
        self._rechecking: asyncio.Task[None] | None = None

    @contextmanager
    def following(self, game_id: str) -> Iterator[Feed]:
        """Follow first and read the database second, so that nothing falls between the two."""
        if self._rechecking is None or self._rechecking.done():
            self._rechecking = asyncio.create_task(self._recheck_forever())
        feed = self._feeds.setdefault(game_id, Feed(game_id))
        feed.followers += 1
        try:
            yield feed
        finally:
            feed.followers -= 1
            if not feed.followers:
                del self._feeds[game_id]

    def announce(self, news: News) -> None:
        """From any thread."""
        frames = {game.id: as_frames(events) for game, events in news if game.id in self._feeds}
        if frames and self._rechecking:
            self._rechecking.get_loop().call_soon_threadsafe(self._deliver, frames)

    def _deliver(self, frames: dict[str, list[Frame]]) -> None:
        for game_id in frames:
            if feed := self._feeds.get(game_id):
                feed.offer(frames[game_id])

    async def _recheck_forever(self) -> None:
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            for feed in self._feeds.values():
                if time.monotonic() - feed.woken_at > HEARTBEAT_SECONDS:
                    feed.wake()
            try:
                await self._recheck()
            except Exception as error:
                report(error)

    async def _recheck(self) -> None:
        """Nothing follows a lost last broadcast, so ask: one query for the whole process."""
        if not self._feeds:
            return
        latest = await threads.play.run(queries.latest_seqs, list(self._feeds))
        for game_id, seq in latest.items():
            if feed := self._feeds.get(game_id):
                feed.learn_of(seq)


hub = Hub()


@receiver(committed)
def _announce(news: News, **_: Any) -> None:
    hub.announce(news)
