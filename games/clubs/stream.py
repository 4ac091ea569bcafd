"""The WebSocket that lists a club's games that are open or in play."""

from operator import attrgetter
from typing import NamedTuple

from games.clubs import limits, play
from games.clubs.access import Roles, access_of, roles_in, visible
from games.clubs.models import Club, Season
from games.clubs.problems import NoSuchClub
from games.clubs.shapes import ClubRole
from games.models import Game
from games.shapes.games import Status
from games.stream.boards import BoardStream
from games.stream.handshake import Caller
from games.stream.listing import Listing, frames_between, listing_of
from ligretto_site.core.json import Json
from ligretto_site.realtime.boards import Boards

SETTINGS_OF = attrgetter("name", "preset", "options", "evening")


class Shown(NamedTuple):
    club: Club
    roles: Roles
    games: Listing
    # Changes when the club's page has more to redraw than its games.
    version: tuple[object, ...]


def _read(known: dict[str, Shown | None]) -> dict[str, Shown]:
    clubs, roles = Club.objects.in_bulk(known), roles_in(known)
    games = Game.objects.filter(club__in=known, status__in=play.UNFINISHED).order_by("-created_at")
    versions: dict[str, dict[str, object]] = {club_id: {} for club_id in known}
    columns = ("club", "pk", "status", "round_number", "name", "seq")
    for club_id, pk, status, number, name, seq in games.values_list(*columns):
        if len(versions[club_id]) < limits.MOST_UNFINISHED_GAMES:  # an older release allowed more
            # A game in play is not versioned by seq, since moves change nothing that a list shows.
            versions[club_id][pk] = (number, name) if status == Status.PLAYING else seq
    seasons = Season.objects.filter(club__in=known, ended_at=None)
    season = {pk: rest for pk, *rest in seasons.values_list("club", "number", "name")}
    return {
        pk: Shown(
            clubs[pk],
            roles[pk],
            listing_of(versions[pk], was.games if was else {}),
            (*SETTINGS_OF(clubs[pk]), roles[pk], season.get(pk)),
        )
        for pk, was in known.items()
        if pk in clubs
    }


class ClubStream(BoardStream[Shown]):
    boards = Boards(_read, gap=1.0)

    def admit(self, caller: Caller, name: str) -> None:
        visible(name, caller.viewer, ClubRole.MEMBER)

    def frames(self, was: Shown | None, now: Shown) -> list[Json]:
        if not access_of(now.club, self.caller.viewer, now.roles).role:
            raise NoSuchClub
        changed = [{"type": "club_changed"}] if was and was.version != now.version else []
        return [*frames_between(was.games if was else None, now.games), *changed]
