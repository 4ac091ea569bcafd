"""A club's games that are open or in play, live."""

from typing import NamedTuple

from django.urls import re_path

from games.clubs import queries
from games.problems import NoSuchClub
from games.queries import clubs
from games.shapes.games import Status
from games.stream.base import Stream
from games.stream.handshake import InviteQuery
from games.stream.listing import Listing, frames_between, listing_of
from ligretto_site.core.json import Json
from ligretto_site.realtime.boards import Boards

UNFINISHED = (Status.LOBBY, Status.PLAYING, Status.SCORING)


class Shown(NamedTuple):
    members: set[int]
    games: Listing


def _read(known: dict[str, Shown | None]) -> dict[str, Shown]:
    members = clubs.members_of(set(known))
    games = queries.games_of(*known).filter(status__in=UNFINISHED).order_by("-created_at")
    versions: dict[str, dict[str, object]] = {path: {} for path in known}
    columns = ("shared_with", "pk", "status", "round_number", "name", "seq")
    for path, pk, status, number, name, seq in games.values_list(*columns):
        # Moves change nothing that a list shows.
        versions[path][pk] = (number, name) if status == Status.PLAYING else seq
    return {
        path: Shown(members[path], listing_of(versions[path], was.games if was else {}))
        for path, was in known.items()
    }


board = Boards(_read, gap=1.0)


class ClubStream(Stream):
    expected = InviteQuery

    async def connect(self) -> None:
        pk = self.scope["url_route"]["kwargs"]["club_id"]
        if path := await self.let_in(lambda caller: clubs.path_for_a_member(pk, caller.viewer)):
            self.keep_sending(self.show(board.follow(path), self._frames))

    def _frames(self, was: Shown | None, now: Shown) -> list[Json]:
        if self.caller.user_id not in now.members:
            raise NoSuchClub
        return frames_between(was.games if was else None, now.games)


sockets = [
    re_path(r"^api/v1/clubs/(?P<club_id>[A-Za-z0-9]{1,100})/stream/?$", ClubStream.as_asgi())
]
