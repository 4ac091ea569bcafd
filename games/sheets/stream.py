"""A sheet's WebSocket. A process works out each change once, however many are watching."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

import orjson

from games.api.access import InviteQuery
from games.clubs.access import Roles, roles_in
from games.sheets import queries
from games.sheets.access import access_of, visible
from games.sheets.models import Player, Sheet
from games.sheets.problems import NoSuchSheet
from games.stream.base import Stream
from ligretto_site.core.json import Json
from ligretto_site.realtime.boards import Boards


class Shown(NamedTuple):
    # What `json` was built from. It is stale once that has changed.
    stamp: list[Any]
    roles: Roles
    # None once the sheet is deleted.
    sheet: Sheet | None
    json: Any


def _read(known: dict[str, Shown | None]) -> dict[str, Shown]:
    stamps = _stamps(known)
    stale = [pk for pk, was in known.items() if not was or was.stamp != stamps[pk]]
    sheets = Sheet.objects.select_related("club").in_bulk(stale)
    players, shown = queries.players_of(stale), {pk: was for pk, was in known.items() if was}
    for pk in stale:
        sheet = sheets.get(pk)
        # Its players are read a moment later, and are gone if it has just been deleted.
        json = _prepared(sheet, players[pk]) if sheet and players[pk] else None
        shown[pk] = Shown(stamps[pk], {}, sheet, json)
    clubs = {pk: each.sheet.club_id if each.sheet else None for pk, each in shown.items()}
    roles = roles_in(set(clubs.values()))
    return {pk: each._replace(roles=roles[clubs[pk]]) for pk, each in shown.items()}


def _stamps(ids: Collection[str]) -> dict[str, list[Any]]:
    """Besides a write, a sheet changes with its keeper, its club's invite and members' names."""
    sheets = Sheet.objects.filter(pk__in=ids)
    members = Player.objects.filter(sheet__in=ids, user__isnull=False)
    stamps: dict[Any, list[Any]] = defaultdict(list)
    for pk, *row in (
        *sheets.values_list("pk", "version", "keeper", "again", "club__invite"),
        *members.values_list("sheet", "user__username"),
    ):
        stamps[pk].append(row)
    return stamps


def _prepared(sheet: Sheet, players: list[Player]) -> Json:
    """The sheet's JSON, with its long part written out once for all viewers."""
    shown = queries.sheet_json(sheet, players)
    return {**shown, "rounds": orjson.Fragment(orjson.dumps(shown["rounds"]))}


board = Boards(_read, gap=1.0)


class SheetStream(Stream):
    expected = InviteQuery

    async def connect(self) -> None:
        pk = self.scope["url_route"]["kwargs"]["sheet_id"]
        if await self.let_in(lambda caller: visible(pk, caller.viewer)):
            self.keep_sending(self.show(board.follow(pk), self._frames))

    def _frames(self, was: Shown | None, now: Shown) -> list[Json]:
        sheet = self._as_seen(now)
        is_news = was is None or was.json is not now.json or self._as_seen(was) != sheet
        return [{"type": "sheet", "sheet": sheet}] if is_news else []

    def _as_seen(self, shown: Shown) -> object:
        if shown.sheet is None or shown.json is None:
            raise NoSuchSheet
        (access := access_of(shown.sheet, self.caller.viewer, shown.roles)).check()
        return queries.shown_to(access, shown.json)
