"""Runs bots and clocks inside `serve`. What is due is kept in the database, not here."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from games import queries
from games.actions.due import do_what_is_due, put_off
from games.actions.locking import News, committed
from ligretto_site import threads
from ligretto_site.api.errors import report

logger = logging.getLogger(__name__)

# Bounds the wait for work that another process scheduled before it died.
LONGEST_NAP = timedelta(seconds=1)
# Keeps a game whose lock is held elsewhere from being tried in a tight loop.
SHORTEST_NAP = timedelta(milliseconds=20)


class Timekeeper:
    def __init__(self) -> None:
        self._up_since: datetime | None = None
        self._nudged = asyncio.Event()

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        committed.connect(self._nudge_if_due)
        while True:
            self._nudged.clear()
            try:
                nap = await self._do_due_work()
            except Exception as error:
                report(error)
                # Players could not reach the database either: this counts as being down.
                self._up_since, nap = None, LONGEST_NAP
            await asyncio.sleep(SHORTEST_NAP.total_seconds())
            with suppress(TimeoutError):
                async with asyncio.timeout((nap - SHORTEST_NAP).total_seconds()):
                    await self._nudged.wait()

    async def _do_due_work(self) -> timedelta:
        """Returns how long there is nothing to do."""
        upcoming = await threads.play.run(queries.due_by, timezone.now() + LONGEST_NAP)
        self._up_since = self._up_since or timezone.now()
        nap = LONGEST_NAP
        for game_id, due_at in upcoming:
            if due_at > timezone.now():
                return min(nap, due_at - timezone.now())
            await threads.play.run(attend_to, game_id, self._up_since)
            nap = SHORTEST_NAP
        return nap

    def _nudge_if_due(self, news: News, **_: Any) -> None:
        if any(game.due_at and game.due_at <= game.last_event_at for game, _ in news):
            self._loop.call_soon_threadsafe(self._nudged.set)


def attend_to(game_id: str, up_since: datetime) -> None:
    try:
        do_what_is_due(game_id, up_since)
    except Exception:
        logger.exception("Putting off the bots and clocks of game %s", game_id)
        put_off(game_id)
