"""A tournament's WebSocket. A process works out each change once, however many are watching."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson
from django.db.models import Count, F, Q

from games.clubs.access import roles_in
from games.stream.boards import BoardStream
from games.stream.handshake import Caller
from games.tournaments import queries
from games.tournaments.access import People, access_of, entries_of, visible
from games.tournaments.models import Entry, HeatTable, Tournament
from ligretto_site.core.json import Json
from ligretto_site.realtime.boards import Boards


class Texts(NamedTuple):
    """What every viewer is sent, as JSON."""

    tournament: Json
    tables: list[bytes]
    standings: bytes


class Shown(NamedTuple):
    # The rows that `texts` was built from. `texts` is stale once they have changed.
    version: list[Any]
    texts: Texts
    tournament: Tournament
    people: People


def _read(known: dict[str, Shown | None]) -> dict[str, Shown]:
    versions = _versions(list(known))
    tournaments = Tournament.objects.select_related("organiser").in_bulk(known)
    roles = roles_in({each.club_id for each in tournaments.values()})
    shown = {}
    for pk, tournament in tournaments.items():
        if (was := known[pk]) and was.version == versions[pk]:
            texts, entries = was.texts, was.people.entries
        else:
            texts, entries = queries.worked_out(_texts, tournament), entries_of(tournament)
        people = People(entries, roles[tournament.club_id])
        shown[pk] = Shown(versions[pk], texts, tournament, people)
    return shown


def _versions(ids: list[str]) -> dict[str, list[Any]]:
    columns = [field.attname for field in Tournament._meta.concrete_fields]
    entries = Entry.objects.filter(tournament__in=ids).order_by("pk")
    tables = HeatTable.objects.filter(tournament__in=ids, heat=F("tournament__heat"))
    tables = tables.annotate(still_in=Count("game__seats", Q(game__seats__left=False)))
    versions = defaultdict(list)
    for pk, *row in (
        *Tournament.objects.filter(pk__in=ids).values_list("pk", "organiser__username", *columns),
        *entries.values_list("tournament", "state", "user__username", "user__is_active"),
        *tables.order_by("number").values_list(
            "tournament", "game__status", "game__round_number", "still_in"
        ),
    ):
        versions[pk].append(row)
    return versions


def _texts(tournament: Tournament) -> Texts:
    shown: Json = dict(queries.tournament_json(tournament))
    return Texts(
        shown,
        list(map(orjson.dumps, shown.pop("tables"))),
        orjson.dumps(queries.standings_json(tournament)),
    )


class TournamentStream(BoardStream[Shown]):
    boards = Boards(_read, gap=0.4)

    def admit(self, caller: Caller, name: str) -> None:
        visible(name, caller.viewer)

    def frames(self, before: Shown | None, shown: Shown) -> Iterator[Json]:
        viewer, now, was = self.caller.viewer, shown.texts, before and before.texts
        (access := access_of(shown.tournament, viewer, shown.people)).check()
        had = before and access_of(before.tournament, viewer, before.people)
        if not was or was.standings != now.standings:
            yield {"type": "standings", "results": orjson.Fragment(now.standings)}
        if not was or (was.tournament, had) != (now.tournament, access):
            own = {**access.fields(), "tables": list(map(orjson.Fragment, now.tables))}
            yield {"type": "tournament", "tournament": now.tournament | own}
            return
        for earlier, table in zip(was.tables, now.tables, strict=True):
            if earlier != table:
                yield {"type": "table", "table": orjson.Fragment(table)}
