"""Storing a game's result as it ends, and voiding it."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.actions.ratings import rate
from games.actions.signals import ended
from games.engine.scoring import Score
from games.models import Game, Place, Race, Result, Seat
from games.results import counting
from games.shapes.games import Status


def settle(game: Game, seats: Sequence[Seat]) -> None:
    """Stores and rates a result. Call it in the game's last transaction, after storing races."""
    because = next((why for why, applies in counting.reasons(game, seats).items() if applies), "")
    result = Result.objects.create(
        game=game, because=because, private=game.is_private, handicapped=game.handicapped
    )
    # This update locks the seats, so a merge of one of their players comes wholly before or after.
    Seat.objects.filter(game=game).update(
        game_is_over=True,
        counts=(counts := counting.in_profiles(result)),
        races_won=_races(game, "winner"),
        races_lost=_races(game, "loser"),
    )
    Place.objects.bulk_create(_places(result, game, seats))
    if counts == Seat.Counts.FOR_ANYONE:
        rate(game, seats)
    ended.send(Game, game=game, result=result, seats=seats)


def _races(game: Game, role: str) -> Coalesce:
    its = Race.objects.filter(game=game, **{role: OuterRef("number")})
    return Coalesce(Subquery(its.values(role).annotate(count=Count("*")).values("count")), 0)


def _places(result: Result, game: Game, seats: Sequence[Seat]) -> list[Place]:
    """Builds each person's Place. With no card laid, only leaving or aborting gives places."""
    rounds = game.rounds.values_list("reason", "scores")
    points = counting.points_by_seat([Score(**each) for each in its or ()] for _, its in rounds)
    was_given_up = game.status == Status.FINISHED and any(why != "timeout" for why, _ in rounds)
    standings = [seat.standing for seat in seats]
    return [
        Place(
            result=result,
            seat=seat,
            place=counting.place_of(seat.standing, standings, game.rules.goal),
            points=points.get(seat.number),
        )
        for seat in seats
        if seat.user_id and (points or was_given_up)
    ]


def voidable(games: QuerySet[Game]) -> QuerySet[Result]:
    return Result.objects.filter(game__in=games).exclude(because__in=("voided", "cancelled"))


@transaction.atomic
def void(games: QuerySet[Game]) -> int:
    """Voids these games' results, and returns how many. `finish_voiding` then fixes ratings."""
    results = voidable(games)
    Seat.objects.filter(game__in=results.values("game")).update(counts=Seat.Counts.FOR_NOBODY)
    return results.update(because="voided")
