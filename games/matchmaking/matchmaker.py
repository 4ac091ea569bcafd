"""The matchmaker job, which seats waiting seeks and runs in every server process."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from django.utils import timezone

from accounts import blocks
from games.matchmaking import actions, pairing
from games.matchmaking.models import WAITING, Seek
from games.stream.player import last_heard
from ligretto_site.core import jobs, threads
from ligretto_site.core.errors import report
from ligretto_site.realtime.feed import Feed

NAP_SECONDS = 0.4
# The most tables that one step seats, so that the next step renews seeks in time.
MOST_TABLES_AT_ONCE = 25

# For each long poll that waits on a seek: the seek's id, and the feed that wakes the poll.
_polls: dict[object, tuple[str, Feed]] = {}


class Waiting(NamedTuple):
    id: str
    user_id: int
    preset: str
    players: int
    rated: bool
    automated: bool
    rating: float
    created_at: datetime
    bots_at: datetime | None
    expires_at: datetime

    def as_seeker(self, now: datetime) -> pairing.Seeker:
        waited = (now - self.created_at).total_seconds()
        bots_after = (self.bots_at - self.created_at).total_seconds() if self.bots_at else None
        wish = (self.preset, self.rated, self.automated)
        return pairing.Seeker(self.user_id, wish, self.players, self.rating, waited, bots_after)


@contextmanager
def waking_when_settled(seek_id: str, feed: Feed) -> Iterator[None]:
    _polls[poll := object()] = seek_id, feed
    try:
        yield
    finally:
        del _polls[poll]


async def step() -> float:
    waiting = await threads.jobs.run(_read)
    ids = {each.id for each in waiting}
    for seek_id, feed in list(_polls.values()):
        if seek_id not in ids:
            feed.wake()

    now = timezone.now()
    heard_from = {each.id for each in waiting if _is_due_for_renewal(each)}
    overdue = {each.id for each in waiting if each.expires_at <= now} - heard_from
    if heard_from or overdue:
        await threads.jobs.run(actions.renew_and_expire, heard_from, overdue)

    alive = [each for each in waiting if each.id not in overdue]
    tables = await threads.jobs.run(_tables, alive) if alive else []
    for table in tables:
        began = time.monotonic()
        try:
            await threads.jobs.run(actions.seat, table)
        except Exception as error:  # one table's trouble must not keep the rest waiting
            report(error)
        await asyncio.sleep(2 * (time.monotonic() - began))  # so that a crowd leaves time for moves
    return 0 if tables or overdue else NAP_SECONDS


def _read() -> list[Waiting]:
    rows: Any = Seek.objects.filter(WAITING).values_list(*Waiting._fields)
    return list(map(Waiting._make, rows))


def _is_due_for_renewal(seek: Waiting) -> bool:
    heard_at = last_heard(seek.user_id)
    return heard_at is not None and seek.expires_at < heard_at + actions.LIFETIME


def _tables(waiting: list[Waiting]) -> list[list[str]]:
    now, seek_of = timezone.now(), {each.user_id: each.id for each in waiting}
    found = pairing.tables([each.as_seeker(now) for each in waiting], blocks.between(seek_of))
    return [
        [seek_of[each.user_id] for each in table] for table in islice(found, MOST_TABLES_AT_ONCE)
    ]


job = jobs.Job(step)
