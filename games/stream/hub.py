"""This process's feeds: what is committed reaches them here, or is found by a recheck."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.dispatch import receiver

from accounts import tokens
from games import queries
from games.actions.locking import News, committed
from games.stream.feed import Feed, Frame, as_frames
from games.stream.relay import Relay
from ligretto_site import threads
from ligretto_site.api.errors import report

RECHECK_SECONDS = 2.0
HEARTBEAT_SECONDS = 15.0


class Hub:
    def __init__(self) -> None:
        self._relay: Relay | None = None
        self.is_stopping = False
        self._feeds: dict[str, Feed] = {}
        self._token_watchers: dict[Callable[[], None], int] = {}
        self._rechecking: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self._rechecking is None or self._rechecking.done():
            self._rechecking = asyncio.create_task(self._recheck_forever())
            # Left running to the last, for the moves that are answered as the server stops.
            self._relay = Relay(self._feeds, self._recheck_games) if settings.REDIS_URL else None

    def end_long_polls(self) -> None:
        self.is_stopping = True
        for feed in self._feeds.values():
            feed.wake()

    @contextmanager
    def following(self, game_id: str) -> Iterator[Feed]:
        """Follow first and read the database second, so that nothing falls between the two."""
        self.start()
        feed = self._feeds.setdefault(game_id, Feed(game_id))
        feed.followers += 1
        if self._relay:
            self._relay.follow(game_id)
        try:
            yield feed
        finally:
            feed.followers -= 1
            if not feed.followers:
                del self._feeds[game_id]

    @contextmanager
    def watching_token(self, token_id: int, if_revoked: Callable[[], None]) -> Iterator[None]:
        self._token_watchers[if_revoked] = token_id
        try:
            yield
        finally:
            self._token_watchers.pop(if_revoked, None)

    def announce(self, news: News) -> None:
        """From any thread."""
        wanted = [
            (game.id, events) for game, events in news if self._relay or game.id in self._feeds
        ]
        if wanted and self._rechecking:
            frames = {game_id: as_frames(events) for game_id, events in wanted}
            self._rechecking.get_loop().call_soon_threadsafe(self._broadcast, frames)

    def _broadcast(self, by_game: dict[str, list[Frame]]) -> None:
        for game_id, frames in by_game.items():
            if feed := self._feeds.get(game_id):
                feed.offer(frames)
            if self._relay:
                self._relay.publish(game_id, frames)

    async def _recheck_forever(self) -> None:
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            for feed in self._feeds.values():
                if time.monotonic() - feed.woken_at > HEARTBEAT_SECONDS:
                    feed.wake()
            try:
                await self._recheck_games(list(self._feeds))
                await self._recheck_tokens()
            except Exception as error:
                report(error)

    async def _recheck_games(self, game_ids: Collection[str]) -> None:
        """Nothing follows a lost last broadcast, so ask: one query for the whole process."""
        if not game_ids:
            return
        latest = await threads.play.run(queries.latest_seqs, game_ids)
        for game_id, seq in latest.items():
            if feed := self._feeds.get(game_id):
                feed.learn_of(seq)

    async def _recheck_tokens(self) -> None:
        if not (watchers := dict(self._token_watchers)):
            return
        valid = await threads.play.run(tokens.still_valid, set(watchers.values()))
        for if_revoked, token_id in watchers.items():
            if token_id not in valid and if_revoked in self._token_watchers:
                del self._token_watchers[if_revoked]
                if_revoked()


hub = Hub()


@receiver(committed)
def _announce(news: News, **_: Any) -> None:
    hub.announce(news)
