"""Reading many games: the ones that a user may see or sits in, and the ones that are due."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, Literal

from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet

from games.models import Game, Invitation, Seat
from games.queries import public
from games.queries.access import is_let_in, is_of_their_club_or_tournament
from games.shapes import games as shapes
from games.shapes.games import Visibility
from ligretto_site.core.database.compiled import Compiled


def visible_games(viewer_id: int | None) -> QuerySet[Game]:
    may_see = Q(visibility=Visibility.PUBLIC)
    if viewer_id is not None:
        may_see |= is_let_in(viewer_id)
    return for_summaries(Game.objects.filter(may_see, imported_at=None))


def private_games_of(viewer_id: int) -> QuerySet[Game, Any]:
    """Returns ids of the private games a user may see (and some public), from the user's rows."""
    seated = Seat.objects.filter(user=viewer_id).order_by().values("game")
    invited = Invitation.objects.filter(user=viewer_id).order_by().values("game")
    # Each filter alone can use its index. Joined by OR, they would read every game.
    either = is_of_their_club_or_tournament(viewer_id)
    of_clubs, of_tournaments = (Game.objects.filter(each).values("pk") for each in either)
    return of_clubs.union(of_tournaments, seated, invited, all=True)


def with_seat(games: QuerySet[Game], **seat: Any) -> QuerySet[Game]:
    """Keeps the games with a matching seat. The first such filter's index orders the list."""
    if "listed_at" in games.query.annotations:
        return games.filter(Exists(Seat.objects.filter(game=OuterRef("pk"), **seat)))
    joined = games.filter(**{f"seats__{name}": value for name, value in seat.items()})
    return joined.annotate(listed_at=F("seats__game_created_at"))


def date_of(games: QuerySet[Game]) -> str:
    """Returns the field by which these games' creation dates are quickest to read."""
    return "listed_at" if "listed_at" in games.query.annotations else "created_at"


def newest_first(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.order_by(f"-{date_of(games)}")


def for_summaries(games: QuerySet[Game]) -> QuerySet[Game]:
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    return games.defer("saved_table").prefetch_related(seats)


def summary_view(game: Game, viewer_id: int | None) -> shapes.GameSummary:
    """The summary of a game that was read through `for_summaries`."""
    return public.summary_json(game, list(game.seats.all()), viewer_id)


def bots_at_the_tables_of(user_id: int) -> int:
    games = unfinished_seats(user_id).filter(left=False).values("game")
    return Seat.objects.filter(game__in=games, user=None, left=False).count()


_open_games = Compiled(
    lambda user_id: unfinished_seats(user_id).filter(left=False).values_list("game")
)


def open_games_of(user_id: int) -> int:
    return len(list(_open_games(user_id)))


def unfinished_seats(user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user_id, game_is_over=False)


_seqs = Compiled(lambda ids: Game.objects.filter(pk__among=ids).values_list("pk", "seq"))


def latest_seqs(game_ids: Collection[str]) -> dict[str, int]:
    return {row[0]: row[1] for row in _seqs(game_ids)}


def due_by(due: Literal["due_at", "bots_due_at"], moment: datetime) -> list[tuple[str, datetime]]:
    """Returns the games whose clocks, or bots, are due by `moment`, the earliest first."""
    games = Game.objects.filter(**{f"{due}__lte": moment}).order_by(due)[:200]
    return [(game_id, due_at) for game_id, due_at in games.values_list("pk", due) if due_at]
