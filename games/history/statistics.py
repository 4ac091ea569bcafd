"""What a player has done. Only finished public games that were shuffled count."""

from django.db.models import Count, Q, Sum

from accounts.models import User
from games.models import Rating, Seat, Status, Visibility
from ligretto_site.api.json import Json


def statistics(user: User) -> Json:
    sums = Seat.objects.filter(
        user=user,
        game__status=Status.FINISHED,
        game__visibility=Visibility.PUBLIC,
        game__set_deals=False,
    ).aggregate(
        games=Count("pk"),
        wins=Count("pk", filter=Q(won=True)),
        rounds=Sum("rounds_played", default=0),
        points=Sum("total", default=0),
        ligrettos=Sum("calls", default=0),
        cards=Sum("cards_played", default=0),
        seconds=Sum("seconds_played", default=0),
    )
    return {
        "games": sums["games"],
        "wins": sums["wins"],
        "rounds": sums["rounds"],
        "mean_points": _ratio(sums["points"], sums["rounds"]),
        "ligrettos": sums["ligrettos"],
        "cards_a_minute": _ratio(60 * sums["cards"], sums["seconds"]),
    }


def _ratio(amount: float, per: float) -> float | None:
    return round(amount / per, 2) if per else None


def rating_json(rating: Rating) -> Json:
    return {"rating": rating.rating, "mu": rating.mu, "sigma": rating.sigma, "games": rating.games}
