"""The WebSocket that lists the open public lobbies."""

from typing import Any

from django.dispatch import receiver

from games.actions.locking import News
from games.actions.signals import committed
from games.models import Game
from games.play import attendance
from games.queries.presence import open_lobbies
from games.shapes.games import Visibility
from games.stream.boards import BoardStream
from games.stream.listing import Listing, frames_between, listing_of
from ligretto_site.realtime.boards import Boards

MOST_LISTED = 200


def _read(known: dict[str, Listing | None]) -> dict[str, Listing]:
    games = open_lobbies(Game.objects.filter(visibility=Visibility.PUBLIC))
    seqs = dict(games.order_by("-created_at").values_list("pk", "seq")[:MOST_LISTED])
    return {"": listing_of(seqs, known[""] or {})}


boards = Boards(_read, gap=1.0)


@receiver(committed)
def _on_commit(news: News, **_: Any) -> None:
    if any(game.round_number == 0 or _is_first_deal(events) for game, events in news):
        boards.job.nudge()


def _is_first_deal(events: list[Any]) -> bool:
    return any(event["type"] == "round_started" and event["round"] == 1 for event in events)


@receiver(attendance.changed)
def _on_coming_or_going(**_: Any) -> None:
    boards.job.nudge()


class LobbyStream(BoardStream[Listing]):
    boards = boards

    def frames(self, was: Listing | None, now: Listing) -> list[dict[str, Any]]:
        return frames_between(was, now)
