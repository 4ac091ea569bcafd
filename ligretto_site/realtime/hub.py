"""This process's feeds: what is committed reaches them here, or is found by a recheck."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.conf import settings

from ligretto_site.core import admission, threads
from ligretto_site.core.errors import report
from ligretto_site.core.loops import OnEachLoop, detach
from ligretto_site.core.offload import offload
from ligretto_site.realtime.broadcasts import Broadcasts
from ligretto_site.realtime.feed import Feed, Frame, as_frames

RECHECK_SECONDS = 2.0
HEARTBEAT_SECONDS = 15.0
PAGE = 200
# A client that is further behind than this is reading history, so a child process reads for it.
FAR_BEHIND = 1000
# A long poll stops following between requests. Its feed outlasts the gap.
LINGER_SECONDS = 10.0

Events = Sequence[Mapping[str, Any]]

_kinds: list["Topics"] = []


class Topics:
    """A kind of topic, such as games. Each has events numbered 1, 2, 3… in the database."""

    def __init__(
        self,
        kind: str,
        latest_seqs: Callable[[Collection[str]], Mapping[str, int]],
        events_between: Callable[[str, int, int], Events],
    ) -> None:
        self.kind = kind
        self.latest_seqs = latest_seqs
        self.events_between = events_between
        self.nudged: Callable[[str], None] = lambda topic: None
        self._hubs = OnEachLoop(lambda: Hub(self))
        _kinds.append(self)

    @property
    def hub(self) -> "Hub":
        return self._hubs.here()

    def when_nudged(self, hear: Callable[[str], None]) -> Callable[[str], None]:
        self.nudged = hear
        return hear

    def nudge_others(self, topics: Collection[str]) -> None:
        """Tells other processes of a change that is no event. Any thread may call it."""
        for loop, hub in self._hubs.everywhere():
            if hub.broadcasts:
                loop.call_soon_threadsafe(hub.broadcasts.nudge, topics)

    def announce(self, news: Mapping[str, Events]) -> None:
        """Gives committed events to their followers. Any thread may call it."""
        for loop, hub in self._hubs.everywhere():
            wanted = {topic: as_frames(news[topic]) for topic in news if hub.wants(topic)}
            if wanted:
                loop.call_soon_threadsafe(hub.broadcast, wanted)


def _frames(read: Callable[[str, int, int], Events], *between: Any) -> list[Frame]:
    return as_frames(read(*between))


def start() -> None:
    """Creates every hub now, so other processes hear of commits here even with no follower here."""
    for kind in _kinds:
        kind.hub  # noqa: B018


def end_long_polls() -> None:
    for kind in _kinds:
        kind.hub.end_long_polls()


class Hub:
    def __init__(self, topics: Topics) -> None:
        self.is_stopping = False
        self._topics = topics
        self._feeds: dict[str, Feed] = {}
        # Both tasks run until the process ends, to serve requests answered during shutdown.
        self.broadcasts = None
        if settings.REDIS_URL:  # one process gives events to its own sockets directly
            self.broadcasts = Broadcasts(topics.kind, self._feeds, self._recheck, topics.nudged)
        detach(self._recheck_forever())

    def end_long_polls(self) -> None:
        self.is_stopping = True
        for feed in self._feeds.values():
            feed.wake()

    async def long_poll(self, feed: Feed, after: int, seconds: float) -> None:
        """Waits until the feed has an event after `after`, the time is up, or the server stops."""
        await feed.moves_past(after, seconds, unless=lambda: self.is_stopping)

    @contextmanager
    def following(self, topic: str) -> Iterator[Feed]:
        """Follows a topic's feed. Enter this before reading the database, so no event is missed."""
        feed = self._feeds.setdefault(topic, Feed())
        feed.followers += 1
        if self.broadcasts:
            self.broadcasts.follow(topic)
        try:
            yield feed
        finally:
            feed.followers -= 1
            feed.followed_at = time.monotonic()
            if not feed.followers and not feed.notes:
                del self._feeds[topic]

    def feed_of(self, topic: str) -> Feed | None:
        return self._feeds.get(topic)

    async def stored_after(self, topic: str, cursor: int) -> list[Frame]:
        """Reads the next page of a followed topic's events from the database."""
        latest, between = self._feeds[topic].seq, self._topics.events_between
        read = partial(_frames, between, topic, cursor, min(latest, cursor + PAGE))
        if latest - cursor > FAR_BEHIND:
            return await admission.run_for_route("history", partial(offload, read))
        return await admission.run_for_route("catching up", read)

    def wants(self, topic: str) -> bool:
        return self.broadcasts is not None or topic in self._feeds

    def broadcast(self, by_topic: Mapping[str, list[Frame]]) -> None:
        for topic, frames in by_topic.items():
            if feed := self._feeds.get(topic):
                feed.offer(frames)
            if self.broadcasts:
                self.broadcasts.publish(topic, frames)

    async def _recheck_forever(self) -> None:
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            for topic, feed in list(self._feeds.items()):
                if not feed.followers and time.monotonic() - feed.followed_at > LINGER_SECONDS:
                    del self._feeds[topic]
                elif time.monotonic() - feed.woken_at > HEARTBEAT_SECONDS:
                    feed.wake()
            try:
                await self._recheck(list(self._feeds))
            except Exception as error:
                report(error)

    async def _recheck(self, topics: Collection[str]) -> None:
        """Reads the topics' latest seqs in one query, since nothing reveals a lost last event."""
        if not topics:
            return
        latest = await threads.jobs.run(self._topics.latest_seqs, topics)
        for topic, seq in latest.items():
            if feed := self._feeds.get(topic):
                feed.learn_of(seq)
