"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Iterable, Sequence

from django.db import connection, transaction
from openskill.models import PlackettLuce

from games.actions.locking import LockedGame
from games.engine.rules import Goal
from games.engine.scoring import merit
from games.models import RatedGame, Rating, Seat

MODEL = PlackettLuce()


def rate(game: LockedGame) -> None:
    """In the transaction that finishes the game, so that it happens exactly once."""
    registered = [seat for seat in game.seats if seat.user and not seat.user.guest]
    has_bots = any(seat.bot for seat in game.seats)
    if len(registered) < 2 or has_bots or game.game.set_deals or game.game.is_private:
        return
    _update(game.rules.goal, registered)
    # Kept, because a guest at this table may register later.
    Seat.objects.filter(pk__in=[seat.pk for seat in registered]).update(rated=True)
    # Numbered while its players' ratings are locked: a rebuild can follow the same order.
    RatedGame.objects.create(game=game.game)


@transaction.atomic
def rebuild(rated_games: Iterable[RatedGame]) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {Rating._meta.db_table} IN EXCLUSIVE MODE")
    Rating.objects.all().delete()
    for rated in rated_games:
        _update(rated.game.rules.goal, list(rated.game.seats.filter(rated=True)))


def _update(goal: Goal, seats: Sequence[Seat]) -> None:
    # Always in the order of users' ids, or two games with the same players could deadlock.
    seats = sorted(seats, key=lambda seat: seat.user_id or 0)
    fresh = [Rating(pk=seat.user_id, mu=MODEL.mu, sigma=MODEL.sigma) for seat in seats]
    Rating.objects.bulk_create(fresh, ignore_conflicts=True)
    theirs = Rating.objects.filter(pk__in=[seat.user_id for seat in seats])
    ratings = list(theirs.select_for_update().order_by("pk"))

    merits = [merit(goal, seat.standing) for seat in seats]
    rated = MODEL.rate(
        [[MODEL.rating(rating.mu, rating.sigma)] for rating in ratings],
        ranks=[sum(other > own for other in merits) for own in merits],
    )
    for rating, [new] in zip(ratings, rated, strict=True):
        rating.mu, rating.sigma, rating.rating = new.mu, new.sigma, new.ordinal()
        rating.games += 1
        rating.save()
