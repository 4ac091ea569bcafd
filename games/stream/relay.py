"""Broadcasts between processes, over Channels' Redis layer. What is lost here, a recheck finds."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress

from channels.layers import get_channel_layer

from games.stream.feed import Feed, Frame

logger = logging.getLogger(__name__)

MOST_WAITING = 1000
PATIENCE_SECONDS = 1.0
# A long poll stops following its game between requests. Its subscription outlasts the gap.
LINGER_SECONDS = 30.0


class Relay:
    """A group for each game, so that a process hears only of the games that it follows."""

    def __init__(
        self, feeds: Mapping[str, Feed], recheck: Callable[[Collection[str]], Awaitable[None]]
    ) -> None:
        self._feeds = feeds
        self._recheck = recheck
        self._layer = get_channel_layer()
        self._channel = ""
        self._followed_at: dict[str, float] = {}
        self._new_feed = asyncio.Event()
        self._outbox: asyncio.Queue[tuple[str, list[Frame]]] = asyncio.Queue(MOST_WAITING)
        self._tasks = [
            asyncio.create_task(_forever(step))
            for step in (self._send, self._receive, self._subscribe)
        ]

    def publish(self, game_id: str, frames: list[Frame]) -> None:
        """Never waits, so Redis cannot hold up a move."""
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait((game_id, frames))

    def follow(self, game_id: str) -> None:
        if game_id in self._followed_at:
            self._followed_at[game_id] = time.monotonic()
        else:
            self._new_feed.set()

    async def _send(self) -> None:
        game_id, frames = await self._outbox.get()
        message = {"from": self._channel, "game": game_id, "frames": frames}
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._layer.group_send(game_id, message)

    async def _receive(self) -> None:
        self._channel = self._channel or await self._layer.new_channel()
        message = await self._layer.receive(self._channel)
        if message["from"] != self._channel and (feed := self._feeds.get(message["game"])):
            feed.offer(Frame(*frame) for frame in message["frames"])

    async def _subscribe(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._new_feed.wait()
        self._new_feed.clear()
        if not self._channel:
            return

        new, now = self._feeds.keys() - self._followed_at.keys(), time.monotonic()
        for game_id in new:
            await self._layer.group_add(game_id, self._channel)
            self._followed_at[game_id] = now
        await self._recheck(new)  # for what was sent before Redis knew of us

        for game_id, followed_at in list(self._followed_at.items()):
            if now - followed_at > LINGER_SECONDS and game_id not in self._feeds:
                del self._followed_at[game_id]
                await self._layer.group_discard(game_id, self._channel)


async def _forever(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await step()
        except Exception as error:
            logger.warning("Could not relay events through Redis: %r", error)
            await asyncio.sleep(PATIENCE_SECONDS)
