"""Storing a game's result as it ends, and voiding it."""

from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.actions.ratings import rate
from games.actions.signals import ended
from games.engine.scoring import merit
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
    Place.objects.bulk_create(_places(result, seats))
    if counts == Seat.Counts.FOR_ANYONE:
        rate(game, seats)
    ended.send(Game, result=result, seats=seats)


def _races(game: Game, role: str) -> Coalesce:
    its = Race.objects.filter(game=game, **{role: OuterRef("number")})
    return Coalesce(Subquery(its.values(role).annotate(count=Count("*")).values("count")), 0)


def _places(result: Result, seats: Sequence[Seat]) -> list[Place]:
    """Builds each person's Place. With no card laid, only leaving or aborting gives places."""
    game, is_contested = result.game, False
    points: dict[int, int] = defaultdict(int)
    for reason, scores in game.rounds.values_list("reason", "scores"):
        was_played = any(score["played"] for score in scores or ())
        is_contested |= was_played or (game.status == Status.FINISHED and reason != "timeout")
        for score in scores if scores and was_played else ():
            points[score["seat"]] += score["points"]
    merits = [merit(game.rules.goal, seat.standing) for seat in seats]
    return [
        Place(
            result=result,
            seat=seat,
            place=1 + sum(other > own for other in merits),
            points=points.get(seat.number),
        )
        for seat, own in zip(seats, merits, strict=True)
        if is_contested and seat.user_id
    ]


def voidable(games: QuerySet[Game]) -> QuerySet[Result]:
    return Result.objects.filter(game__in=games).exclude(because__in=("voided", "cancelled"))


@transaction.atomic
def void(games: QuerySet[Game]) -> int:
    """Voids these games' results, and returns how many. `finish_voiding` then fixes ratings."""
    results = voidable(games)
    Seat.objects.filter(game__in=results.values("game")).update(counts=Seat.Counts.FOR_NOBODY)
    return results.update(because="voided")
