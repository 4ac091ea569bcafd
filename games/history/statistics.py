"""What a player has done. Only finished public games count, if shuffled, even and played."""

from django.db.models import Count, Exists, F, OuterRef, Q, Sum

from accounts.models import User
from games.history import tallies
from games.models import Rating, Seat
from games.shapes import players as shapes
from games.shapes import ratings
from games.shapes.games import Status, Visibility

ROUNDS_FOR_REACTIONS = 20


def statistics(user: User) -> shapes.Statistics:
    laid_a_card = Seat.objects.filter(game=OuterRef("game"), cards_played__gt=0)
    seats = Seat.objects.filter(
        Exists(laid_a_card[1:]),
        user=user,
        game__status=Status.FINISHED,
        game__visibility=Visibility.PUBLIC,
        game__set_deals=False,
        game__handicapped=False,
    )
    sums = seats.aggregate(
        games=Count("pk"),
        wins=Count("pk", filter=Q(won=True)),
        rounds=Sum("rounds_played", default=0),
        points=Sum("total", default=0),
        ligrettos=Sum("calls", default=0),
        cards=Sum("cards_played", default=0),
        seconds=Sum("seconds_played", default=0),
    )
    races = seats.aggregate(
        won=Count("game__races", filter=Q(game__races__winner=F("number"))),
        lost=Count("game__races", filter=Q(game__races__loser=F("number"))),
    )
    return {
        "games": sums["games"],
        "wins": sums["wins"],
        "rounds": sums["rounds"],
        "mean_points": _ratio(sums["points"], sums["rounds"]),
        "ligrettos": sums["ligrettos"],
        "cards_a_minute": _ratio(60 * sums["cards"], sums["seconds"]),
        "races_won": races["won"],
        "races_lost": races["lost"],
        "median_reaction_ms": tallies.of_player(seats, ROUNDS_FOR_REACTIONS).median_reaction_ms,
    }


def _ratio(amount: float, per: float) -> float | None:
    return round(amount / per, 2) if per else None


def rating_json(rating: Rating) -> ratings.Rating:
    return {
        "rating": rating.rating,
        "mu": rating.mu,
        "sigma": rating.sigma,
        "games": rating.games,
        "provisional": rating.provisional,
    }
