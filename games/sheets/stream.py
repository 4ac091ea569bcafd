"""A sheet's WebSocket. A process works out each change once, however many are watching."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

import orjson

from games.clubs.access import Roles, roles_in
from games.sheets import queries
from games.sheets.access import access_of, visible
from games.sheets.models import Player, Sheet
from games.stream.boards import BoardStream
from games.stream.handshake import Caller
from ligretto_site.core.json import Json
from ligretto_site.realtime.boards import Boards


class Shown(NamedTuple):
    # What `json` was built from. It is stale once that has changed.
    stamp: list[Any]
    roles: Roles
    sheet: Sheet
    json: Any


def _read(known: dict[str, Shown | None]) -> dict[str, Shown]:
    stamps = _stamps(known)
    stale = [pk for pk, was in known.items() if not was or was.stamp != stamps[pk]]
    sheets = Sheet.objects.select_related("club").in_bulk(stale)
    players = queries.players_of(stale)
    shown = {pk: was for pk, was in known.items() if was and pk not in stale}
    for pk, sheet in sheets.items():
        # Its players are read a moment later, and are gone if it has just been deleted.
        if players[pk]:
            shown[pk] = Shown(stamps[pk], {}, sheet, _prepared(sheet, players[pk]))
    roles = roles_in({each.sheet.club_id for each in shown.values()})
    return {pk: each._replace(roles=roles[each.sheet.club_id]) for pk, each in shown.items()}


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


class SheetStream(BoardStream[Shown]):
    boards = Boards(_read, gap=1.0)

    def admit(self, caller: Caller, name: str) -> None:
        visible(name, caller.viewer)

    def frames(self, was: Shown | None, now: Shown) -> list[Json]:
        sheet = self._as_seen(now)
        is_news = was is None or was.json is not now.json or self._as_seen(was) != sheet
        return [{"type": "sheet", "sheet": sheet}] if is_news else []

    def _as_seen(self, shown: Shown) -> object:
        (access := access_of(shown.sheet, self.caller.viewer, shown.roles)).check()
        return queries.shown_to(access, shown.json)
