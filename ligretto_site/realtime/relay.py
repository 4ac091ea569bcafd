"""Broadcasts between processes, through Redis. What is lost here, a recheck finds."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import Any

import orjson
from django.conf import settings

from ligretto_site.core.loops import detach
from ligretto_site.core.prefix import site_prefix
from ligretto_site.realtime.feed import Feed, Frame

logger = logging.getLogger(__name__)

MOST_WAITING = 1000
PATIENCE_SECONDS = 1.0
# A subscription outlasts a gap between its followers.
LINGER_SECONDS = 30.0


class Relay:
    """A channel for each topic, so that a process hears only of those that it follows."""

    def __init__(
        self,
        feeds: Mapping[str, Feed],
        recheck: Callable[[Collection[str]], Awaitable[None]],
        nudged: Callable[[str], None],
    ) -> None:
        import redis.asyncio  # only if needed: it is several megabytes

        self._feeds = feeds
        self._recheck, self._nudged = recheck, nudged
        self._redis = redis.asyncio.Redis.from_url(settings.REDIS_URL)
        self._prefix = ""
        # Messages begin with it, so that a process can pass over its own without reading them.
        self._name = secrets.token_hex(8).encode()
        self._followed_at: dict[str, float] = {}
        self._new_feed = asyncio.Event()
        self._outbox: dict[str, list[Frame]] = {}
        self._nudges: set[str] = set()
        self._has_mail = asyncio.Event()
        detach(_forever(self._send))
        detach(_forever(self._listen))

    def publish(self, topic: str, frames: list[Frame]) -> None:
        """Never waits, so Redis cannot hold up the answer to a commit."""
        waiting = self._outbox.setdefault(topic, [])
        if len(waiting) < MOST_WAITING:
            waiting += frames
        self._has_mail.set()

    def nudge(self, topics: Collection[str]) -> None:
        self._nudges.update(topics)
        self._has_mail.set()

    def follow(self, topic: str) -> None:
        if topic in self._followed_at:
            self._followed_at[topic] = time.monotonic()
        else:
            self._new_feed.set()

    async def _learn_prefix(self) -> None:
        """In a thread, since it may wait for a database that was down as the server started."""
        self._prefix = self._prefix or f"{await asyncio.to_thread(site_prefix)}:topic:"

    async def _send(self) -> None:
        """All that waits, in one trip."""
        await self._learn_prefix()
        await self._has_mail.wait()
        self._has_mail.clear()
        mail, self._outbox = self._outbox, {}
        trip = self._redis.pipeline(transaction=False)
        for topic, frames in mail.items():
            trip.publish(self._prefix + topic, self._name + orjson.dumps(list(map(tuple, frames))))
        while self._nudges:  # a message with no frames
            trip.publish(self._prefix + self._nudges.pop(), self._name + b"[]")
        async with asyncio.timeout(PATIENCE_SECONDS):
            await trip.execute()

    async def _listen(self) -> None:
        """For as long as one connection lasts. The next subscribes to everything again."""
        await self._learn_prefix()
        self._followed_at.clear()
        async with self._redis.pubsub() as channels, asyncio.TaskGroup() as tasks:
            await channels.connect()  # type: ignore[no-untyped-call]
            tasks.create_task(self._subscribe(channels))
            while True:
                self._hear(await channels.parse_response())

    def _hear(self, message: list[Any]) -> None:
        kind, channel, data = message
        topic = channel.decode().removeprefix(self._prefix)
        if kind != b"message" or topic not in self._feeds or data.startswith(self._name):
            return
        if frames := orjson.loads(data[len(self._name) :]):
            self._feeds[topic].offer(map(Frame._make, frames))
        else:
            self._nudged(topic)

    async def _subscribe(self, channels: Any) -> None:
        while True:
            self._new_feed.clear()
            new, now = self._feeds.keys() - self._followed_at.keys(), time.monotonic()
            if new:
                await channels.subscribe(*(self._prefix + topic for topic in new))
                self._followed_at |= dict.fromkeys(new, now)
                with suppress(Exception):  # the next recheck of all will do as well
                    await self._recheck(new)  # for what was sent before Redis knew of us
                for topic in new:
                    self._nudged(topic)

            for topic, followed_at in list(self._followed_at.items()):
                if now - followed_at > LINGER_SECONDS and topic not in self._feeds:
                    del self._followed_at[topic]
                    await channels.unsubscribe(self._prefix + topic)
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await self._new_feed.wait()


async def _forever(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await step()
        except Exception as error:
            logger.warning("Could not relay events through Redis: %r", error)
            await asyncio.sleep(PATIENCE_SECONDS)
