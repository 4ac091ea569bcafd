"""Exporting many games, a few at a time, so that memory stays flat."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet

from games import queries
from games.history import record
from games.history.tables import TABLES
from games.models import Game, Seat

PAGE = 100


def newest_first(games: QuerySet[Game]) -> Iterator[tuple[Game, list[Seat]]]:
    """Yields games from short queries with no open cursor, so any thread can read on."""
    keys = (
        games.prefetch_related(None).order_by("-created_at", "-pk").values_list("created_at", "pk")
    )
    beyond = Q()
    while page := list(keys.filter(beyond)[:PAGE]):
        for _, game_id in page:
            yield queries.game_and_seats(game_id)
        at, last = page[-1]
        beyond = Q(created_at__lte=at) & (Q(created_at__lt=at) | Q(pk__lt=last))


def lines_of(game: Game, seats: list[Seat], table: str | None) -> bytes:
    """Returns a game's CSV rows for the named table, or with no table its record on one line."""
    if table is None:
        return record.record_file(game, seats) + b"\n"
    return TABLES[table].lines(record.heading(game, seats), record.ended_rounds(game))
