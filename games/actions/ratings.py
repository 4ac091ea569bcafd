"""Rating a game as it finishes."""

from collections.abc import Sequence

from django.db import OperationalError, transaction

from games.models import Game, RatedGame, Rating, RatingChange, Seat, UnratedGame
from games.ratings import arithmetic, conditions
from ligretto_site.core.database.locks import is_lock_refusal, without_waiting


def rate(game: Game, seats: Sequence[Seat]) -> None:
    """Rates a game in the transaction that finishes it, or notes it to be rated later."""
    if conditions.why_not(game, seats):
        return
    seats = conditions.rated_seats(game, seats)
    Seat.objects.filter(pk__in=[seat.pk for seat in seats]).update(rated=True)
    if not _rate_if_free(game, seats):
        UnratedGame.objects.create(game=game)


def rate_the_unrated(most: int = 20) -> bool:
    """Rates the oldest games that had to wait. Returns whether any may be left."""
    waiting = list(UnratedGame.objects.order_by("pk").values_list("pk", flat=True)[:most])
    for pk in waiting:
        with transaction.atomic():
            for unrated in UnratedGame.objects.select_for_update(skip_locked=True).filter(pk=pk):
                game, seats = unrated.game, list(unrated.game.seats.filter(rated=True))
                if game.result.because or _rate_if_free(game, seats):  # the game may be voided
                    unrated.delete()
    return bool(waiting)


def _rate_if_free(game: Game, seats: Sequence[Seat]) -> bool:
    """Rates a game, or returns False rather than wait for a lock in a shared transaction."""
    user_ids = sorted(seat.user_id for seat in seats if seat.user_id)
    ended_at = game.ended_at or game.last_event_at
    try:
        with without_waiting():
            Rating.objects.bulk_create(map(arithmetic.fresh, user_ids), ignore_conflicts=True)
            ratings = Rating.objects.select_for_update().order_by("pk").in_bulk(user_ids)
            # Check and insert while the ratings are locked, so that games which end together see
            # each other, and a rebuild can follow the order of the RatedGame ids.
            if conditions.is_a_repeat(game, seats, ended_at):
                return True
            rated = RatedGame.objects.create(game=game, ended_at=ended_at)
            RatingChange.objects.bulk_create(
                arithmetic.apply(rated, game.rules.goal, seats, ratings)
            )
            for rating in ratings.values():
                rating.save()
    except OperationalError as error:
        if not is_lock_refusal(error):
            raise
        return False
    return True
