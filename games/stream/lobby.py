"""The WebSocket that lists the open public lobbies."""

from typing import Any

from django.dispatch import receiver

from games.actions.locking import News
from games.actions.signals import committed
from games.models import Game
from games.play import attendance
from games.queries.presence import open_lobbies
from games.shapes.games import Visibility
from games.stream.base import Stream
from games.stream.listing import Listing, frames_between, listing_of
from ligretto_site.realtime.boards import Boards

MOST_LISTED = 200


def _read(known: dict[str, Listing | None]) -> dict[str, Listing]:
    games = open_lobbies(Game.objects.filter(visibility=Visibility.PUBLIC))
    seqs = dict(games.order_by("-created_at").values_list("pk", "seq")[:MOST_LISTED])
    return {"": listing_of(seqs, known[""] or {})}


board = Boards(_read, gap=1.0)


@receiver(committed)
def _on_commit(news: News, **_: Any) -> None:
    if any(game.round_number == 0 or _is_first_deal(events) for game, events in news):
        board.job.nudge()


def _is_first_deal(events: list[Any]) -> bool:
    return any(event["type"] == "round_started" and event["round"] == 1 for event in events)


@receiver(attendance.changed)
def _on_coming_or_going(**_: Any) -> None:
    board.job.nudge()


class LobbyStream(Stream):
    async def connect(self) -> None:
        if await self.let_in(lambda caller: True):
            self.keep_sending(self.show(board.follow(), frames_between))
