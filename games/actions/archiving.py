"""Noting on each seat of a game that has ended what lists and statistics need to know."""

from collections.abc import Sequence

from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce

from games.models import Game, Race, Seat
from games.shapes.games import Status


def file_seats(game: Game, seats: Sequence[Seat]) -> None:
    """Call it once the game's last races are stored."""
    Seat.objects.filter(game=game).update(
        game_is_over=True,
        counts=_counts(game, seats),
        races_won=_races(game, "winner"),
        races_lost=_races(game, "loser"),
    )


def _counts(game: Game, seats: Sequence[Seat]) -> Seat.Counts:
    was_played = sum(seat.cards_played > 0 for seat in seats) >= 2
    if game.status != Status.FINISHED or game.set_deals or not was_played:
        return Seat.Counts.FOR_NOBODY
    is_personal = game.is_private or game.handicapped
    return Seat.Counts.FOR_ITS_PLAYER if is_personal else Seat.Counts.FOR_ANYONE


def _races(game: Game, role: str) -> Coalesce:
    its = Race.objects.filter(game=game, **{role: OuterRef("number")})
    return Coalesce(Subquery(its.values(role).annotate(count=Count("*")).values("count")), 0)
