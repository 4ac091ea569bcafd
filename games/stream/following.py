"""A stream of one topic's numbered events: a game's, or a player's notices."""

import asyncio

from games.stream.base import Stream
from ligretto_site.core.errors import report
from ligretto_site.realtime.feed import Feed, Frame
from ligretto_site.realtime.hub import PAGE, Hub

RETRY_SECONDS = 1.0


class TopicStream(Stream):
    # Whether old events are deleted, so that a client's cursor may have to pass over some.
    has_gaps = False
    feed: Feed

    async def follow(self, hub: Hub, topic: str, cursor: int, opened_at: int = 0) -> None:
        """Sends every event after `cursor` once and in order, and a heartbeat when there is none.

        Events up to `opened_at` are read from the database, since their broadcasts may hold a name
        or a text that has since been erased.
        """
        self.cursor = cursor
        while True:
            if self.feed.seq <= self.cursor:
                await self.wait_for_events()
            cursor, frames = self.cursor, []
            if (through := min(self.feed.seq, cursor + PAGE)) > cursor:
                try:
                    frames = self.feed.recent_after(cursor) if cursor >= opened_at else []
                    frames = frames or await hub.stored_after(topic, cursor)
                    self.cursor = through if self.has_gaps and not frames else cursor
                except Exception as error:
                    report(error)
            for frame in frames:
                await self.send_event(frame)
                self.cursor = frame.seq
            if self.cursor == cursor:
                await self.send_frame({"type": "heartbeat", "seq": cursor})
                await asyncio.sleep(RETRY_SECONDS if through > cursor else 0)

    async def wait_for_events(self) -> None:
        """Returns when the feed has news, or a heartbeat is due."""
        await self.feed.woken()

    async def send_event(self, frame: Frame) -> None:
        await self.send_text(frame.text)
