"""Many games at once, a few at a time, so that memory stays flat."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet

from games import queries
from games.history import record
from games.history.review import stopwatch
from games.models import Game, Seat
from games.queries import public
from ligretto_site.core.spreadsheets import as_csv

PAGE = 100
COLUMNS = (
    *("game", "game_name", "round", "seq", "at", "ms"),
    *("seat", "username", "bot", "type", "card", "pile", "slot"),
)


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


def as_line(game: Game, seats: list[Seat]) -> Iterator[bytes]:
    yield record.record_file(game, seats) + b"\n"


def as_rows(game: Game, seats: list[Seat]) -> Iterator[bytes]:
    """One a move. `ms` is from the deal, less any pauses."""
    players = [(seat["username"], seat["bot"]) for seat in public.seats_json(seats)]
    for ended in record.ended_rounds(game):
        ms = stopwatch(ended)
        yield as_csv(
            (
                *(game.id, game.name, ended["number"], made["seq"], made["at"]),
                round(ms(made["at"])),
                *(made["seat"], *players[made["seat"]]),
                *map(dict(made["move"]).get, COLUMNS[-4:]),
            )
            for made in ended["moves"]
        )
