"""The open games, live. A process reads them once, however many listen to it."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

import orjson
from django.dispatch import receiver

from games import queries
from games.actions.locking import News, committed
from games.models import Game
from games.play import attendance
from games.queries.presence import open_lobbies
from games.shapes.games import Visibility
from games.stream.base import Stream
from ligretto_site.core import threads
from ligretto_site.core.jobs import Job
from ligretto_site.core.loops import OnEachLoop
from ligretto_site.realtime.hub import HEARTBEAT_SECONDS

MOST_LISTED = 200
# Between readings: at least, and at most, which is how changes in other processes are found.
SHORTEST_GAP, LONGEST_GAP = 0.2, 1.0


class Listed(NamedTuple):
    seq: int
    summary: str


# By id, newest first. It is replaced, never changed.
Listing = dict[str, Listed]


class Board:
    def __init__(self) -> None:
        self.listing: Listing = {}
        # A newcomer waits for a reading that began after it came, so its snapshot is not stale.
        self.newcomers: set[asyncio.Event] = set()
        self.listeners: set[asyncio.Event] = set()


_boards = OnEachLoop(Board)


@Job
async def keep_listing() -> float:
    board = _boards.here()
    newcomers = set(board.newcomers)
    if not newcomers and not board.listeners:
        return LONGEST_GAP
    was, board.listing = board.listing, await threads.jobs.run(_read, board.listing)
    newcomers &= board.newcomers
    board.newcomers -= newcomers
    board.listeners |= newcomers
    for listener in newcomers if was == board.listing else board.listeners:
        listener.set()
    await asyncio.sleep(SHORTEST_GAP)
    return LONGEST_GAP - SHORTEST_GAP


def _read(known: Listing) -> Listing:
    """Lists the open games. It reads in full only those that have had a new event."""
    games = open_lobbies(Game.objects.filter(visibility=Visibility.PUBLIC))
    seqs = dict(games.order_by("-created_at").values_list("pk", "seq")[:MOST_LISTED])
    changed = [pk for pk, seq in seqs.items() if pk not in known or known[pk].seq != seq]
    listing = known | {
        game.pk: Listed(seqs[game.pk], orjson.dumps(queries.summary_view(game, None)).decode())
        for game in queries.for_summaries(Game.objects.filter(pk__in=changed))
    }
    return {pk: listing[pk] for pk in seqs}


@receiver(committed)
def _on_commit(news: News, **_: Any) -> None:
    if any(game.round_number == 0 or _is_first_deal(events) for game, events in news):
        keep_listing.nudge()


def _is_first_deal(events: list[Any]) -> bool:
    return any(event["type"] == "round_started" and event["round"] == 1 for event in events)


@receiver(attendance.changed)
def _on_coming_or_going(**_: Any) -> None:
    keep_listing.nudge()


class LobbyStream(Stream):
    async def connect(self) -> None:
        if await self.let_in(lambda caller: True):
            self.keep_sending(self._follow(_boards.here(), asyncio.Event()))

    async def _follow(self, board: Board, changed: asyncio.Event) -> None:
        board.newcomers.add(changed)
        keep_listing.nudge()
        told: Listing | None = None
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await changed.wait()
                if not changed.is_set():
                    await self.send_frame({"type": "heartbeat", "seq": 0})
                    continue
                changed.clear()
                was, told = told, board.listing
                for frame in _frames(was, told):
                    await self.send_frame(frame)
        finally:
            board.newcomers.discard(changed)
            board.listeners.discard(changed)


def _frames(was: Listing | None, now: Listing) -> list[dict[str, Any]]:
    """A slow reader gets only what differs by the time it reads, so nothing queues for it."""
    if was is None:
        games = [orjson.Fragment(each.summary) for each in now.values()]
        return [{"type": "snapshot", "games": games}]
    return [
        *({"type": "game_unlisted", "id": pk} for pk in was.keys() - now.keys()),
        *(
            {"type": "game_listed", "game": orjson.Fragment(each.summary)}
            for pk, each in reversed(now.items())
            if pk not in was or was[pk].summary != each.summary
        ),
    ]
