"""What one game does to its players' ratings, by openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from openskill.models import PlackettLuce

from games.engine.rules import Goal
from games.engine.scoring import merit
from games.models import RatedGame, Rating, RatingChange, Seat

MODEL = PlackettLuce()
# A rating is provisional until its games span this long, and this many opponents.
ESTABLISHED_AFTER = timedelta(days=3)
ESTABLISHED_AGAINST = 5


def fresh(user_id: int) -> Rating:
    return Rating(pk=user_id, mu=MODEL.mu, sigma=MODEL.sigma)


def apply(
    rated: RatedGame, goal: Goal, seats: Sequence[Seat], by_user: Mapping[int, Rating]
) -> list[RatingChange]:
    """Applies a game's result to the ratings in `by_user`, in memory. Returns unsaved changes."""
    # Always in the order of users' ids, since the sums' last digits depend on it.
    seats = sorted(seats, key=lambda seat: seat.user_id or 0)
    ratings = [by_user[seat.user_id or 0] for seat in seats]
    merits = [merit(goal, seat.standing) for seat in seats]
    results = MODEL.rate(
        [[MODEL.rating(rating.mu, rating.sigma)] for rating in ratings],
        ranks=[sum(other > own for other in merits) for own in merits],
    )
    changes = []
    for seat, rating, [new] in zip(seats, ratings, results, strict=True):
        changes.append(
            RatingChange(
                rated_game=rated,
                user_id=rating.pk,
                seat=seat.number,
                before=rating.rating,
                after=new.ordinal(),
            )
        )
        rating.mu, rating.sigma, rating.rating = new.mu, new.sigma, new.ordinal()
        rating.games += 1
        met = [*(rating.opponents or ()), *(each.pk for each in ratings if each is not rating)]
        rating.opponents = list(dict.fromkeys(met))[:ESTABLISHED_AGAINST]
        rating.since = rating.since or rated.ended_at
        has_lasted = rated.ended_at - rating.since >= ESTABLISHED_AFTER
        rating.provisional &= not (has_lasted and len(rating.opponents) == ESTABLISHED_AGAINST)
    return changes
