"""Events between processes, through Channels' layer. Each topic is a group, such as `game.<id>`."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, NoReturn

import orjson
from channels.layers import get_channel_layer

from ligretto_site.core import redis_connections
from ligretto_site.core.loops import detach
from ligretto_site.core.prefix import site_prefix
from ligretto_site.realtime.feed import Feed, Frame, as_frames

logger = logging.getLogger(__name__)

# The most events of one topic to queue. Listeners read any further ones from the database.
MOST_WAITING = 1000
REDIS_SECONDS = 1.0
# A process stays in a group for this long after its last follower has gone.
LINGER_SECONDS = 30.0
# After so many seconds in which not even its own message came back, a subscription counts as cut.
MOST_UNANSWERED = 4


class Broadcasts:
    """Sends and receives one kind of topic for this process. No caller ever waits for Redis."""

    def __init__(
        self,
        kind: str,
        feeds: Mapping[str, Feed],
        recheck: Callable[[Collection[str]], Awaitable[None]],
        nudged: Callable[[str], None],
    ) -> None:
        self._kind, self._feeds, self._recheck, self._nudged = kind, feeds, recheck, nudged
        self._layer: Any = get_channel_layer()
        self._sender, self._channel = secrets.token_hex(8), ""
        self._unanswered = 0
        self._followed_at: dict[str, float] = {}
        self._outbox: dict[str, list[Frame]] = {}
        self._nudges: set[str] = set()
        self._has_mail, self._has_new_feed = asyncio.Event(), asyncio.Event()
        detach(_for_ever(self._send))
        detach(_for_ever(self._keep_groups))

    def publish(self, topic: str, frames: list[Frame]) -> None:
        if len(waiting := self._outbox.setdefault(topic, [])) < MOST_WAITING:
            waiting += frames
        self._has_mail.set()

    def nudge(self, topics: Collection[str]) -> None:
        self._nudges.update(topics)
        self._has_mail.set()

    def follow(self, topic: str) -> None:
        if topic in self._followed_at:
            self._followed_at[topic] = time.monotonic()
        else:
            self._has_new_feed.set()

    async def _send(self) -> None:
        """Sends each topic's queued events as one message. A nudge is a message with no events."""
        await self._has_mail.wait()
        self._has_mail.clear()
        mail = [*self._outbox.items(), *((topic, list[Frame]()) for topic in self._nudges)]
        self._outbox, self._nudges = {}, set()
        for topic, frames in mail:
            events = [orjson.loads(frame.text) for frame in frames]
            message = {"type": f"{self._kind}.events", "id": topic, "events": events}
            async with asyncio.timeout(REDIS_SECONDS):
                await self._layer.group_send(self._group(topic), message | {"sender": self._sender})

    async def _receive(self) -> None:
        message = await self._layer.receive(self._channel)
        self._unanswered = 0
        if message.get("sender") == self._sender or (topic := message["id"]) not in self._feeds:
            return
        if events := message["events"]:
            self._feeds[topic].offer(as_frames(events))
        else:
            self._nudged(topic)

    async def _check_subscription(self) -> None:
        """Sends this process a message, since a subscription that is cut may just fall silent."""
        await asyncio.sleep(REDIS_SECONDS)
        if self._unanswered >= MOST_UNANSWERED:
            logger.warning("The subscription to Redis has gone silent. Subscribing again.")
            self._unanswered = 0
            await redis_connections.drop_all()
        async with asyncio.timeout(REDIS_SECONDS):
            self._unanswered += 1
            await self._layer.send(self._channel, {"type": "echo", "sender": self._sender})

    async def _keep_groups(self) -> None:
        """Joins new topics' groups, retrying failures, and leaves idle ones. The layer rejoins."""
        if not self._channel:
            self._channel = await self._layer.new_channel()
            detach(_for_ever(self._receive))
            detach(_for_ever(self._check_subscription))
        self._has_new_feed.clear()
        new, now = self._feeds.keys() - self._followed_at.keys(), time.monotonic()
        for topic in new:
            await self._layer.group_add(self._group(topic), self._channel)
            self._followed_at[topic] = now
        with suppress(Exception):  # the next periodic recheck makes up for a failure
            await self._recheck(new)  # finds events that were sent before we joined
        for topic, followed_at in list(self._followed_at.items()):
            if topic in self._feeds:
                self._followed_at[topic] = now
            elif now - followed_at > LINGER_SECONDS:
                del self._followed_at[topic]
                await self._layer.group_discard(self._group(topic), self._channel)
        with suppress(TimeoutError):
            async with asyncio.timeout(REDIS_SECONDS):
                await self._has_new_feed.wait()

    def _group(self, topic: str) -> str:
        return f"{self._kind}.{topic}"


async def _for_ever(step: Callable[[], Awaitable[None]]) -> NoReturn:
    while True:
        try:
            # The layer needs the prefix, which may wait for a database that was down at the start.
            await asyncio.to_thread(site_prefix)
            while True:
                await step()
        except Exception as error:
            logger.warning("Broadcasting without Redis for now: %r", error)
            await asyncio.sleep(REDIS_SECONDS)
