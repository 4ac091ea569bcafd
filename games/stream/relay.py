"""Broadcasts between processes, over Channels' Redis layer. What is lost here, a recheck finds."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from channels.layers import get_channel_layer

from games.stream.feed import Frame

logger = logging.getLogger(__name__)

# One group for all games: a commit is one message, and a lost Redis one subscription to mend.
GROUP = "events"
MOST_WAITING = 1000
PATIENCE_SECONDS = 1.0

# By game.
Frames = dict[str, list[Frame]]


class Relay:
    def __init__(self, deliver: Callable[[Frames], None]) -> None:
        self._deliver = deliver
        self._layer = get_channel_layer()
        self._channel = ""
        self._outbox: asyncio.Queue[Frames] = asyncio.Queue(MOST_WAITING)
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._send())]

    def publish(self, frames: Frames) -> None:
        """Never waits, so Redis cannot hold up a move."""
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait(frames)

    async def _send(self) -> None:
        while True:
            message = {"from": self._channel, "frames": await self._outbox.get()}
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await self._layer.group_send(GROUP, message)
            except Exception as error:
                await _wait_after(error)
                self._outbox = asyncio.Queue(MOST_WAITING)

    async def _listen(self) -> None:
        while True:
            try:
                self._channel = self._channel or await self._layer.new_channel()
                await self._layer.group_add(GROUP, self._channel)
                while True:
                    message = await self._layer.receive(self._channel)
                    if message["from"] != self._channel:
                        sent = message["frames"].items()
                        self._deliver({game: [Frame(*f) for f in frames] for game, frames in sent})
            except Exception as error:
                await _wait_after(error)


async def _wait_after(error: Exception) -> None:
    logger.warning("Redis did not answer: %r", error)
    await asyncio.sleep(PATIENCE_SECONDS)
