"""A player's statistics. `games.results.counting` says which games count."""

from collections import Counter, defaultdict

from django.db.models import Count, Q, QuerySet, Sum

from accounts.models import User
from games import queries
from games.history import tallies
from games.models import Place, Race, Rating, Seat
from games.results import counting
from games.shapes import players as shapes
from games.shapes import ratings
from ligretto_site.core.json import timestamp

ROUNDS_FOR_REACTIONS = 20
GAMES_CHARTED = 200


def statistics(user: User) -> shapes.Statistics:
    return _sums(Seat.objects.filter(user=user, counts=Seat.Counts.FOR_ANYONE))


def own_statistics(user: User) -> shapes.OwnStatistics:
    seats = Seat.objects.filter(user=user, counts__gte=Seat.Counts.FOR_ITS_PLAYER)
    return {
        "statistics": _sums(seats),
        "latest_games": [
            {
                "game": seat.game_id,
                "created_at": timestamp(seat.game_created_at),
                "mean_points": _ratio(seat.total, seat.rounds_played),
                "cards_a_minute": _ratio(60 * seat.cards_played, seat.seconds_played),
            }
            for seat in seats.order_by("-game_created_at")[:GAMES_CHARTED]
        ],
    }


def _sums(seats: QuerySet[Seat]) -> shapes.Statistics:
    sums = seats.aggregate(
        games=Count("*"),
        wins=Count("user", filter=Q(won=True)),
        rounds=Sum("rounds_played", default=0),
        points=Sum("total", default=0),
        ligrettos=Sum("calls", default=0),
        cards=Sum("cards_played", default=0),
        seconds=Sum("seconds_played", default=0),
        won_races=Sum("races_won", default=0),
        lost_races=Sum("races_lost", default=0),
    )
    return {
        "games": sums["games"],
        "wins": sums["wins"],
        "rounds": sums["rounds"],
        "mean_points": _ratio(sums["points"], sums["rounds"]),
        "ligrettos": sums["ligrettos"],
        "cards_a_minute": _ratio(60 * sums["cards"], sums["seconds"]),
        "races_won": sums["won_races"],
        "races_lost": sums["lost_races"],
        "median_reaction_ms": tallies.of_player(seats, ROUNDS_FOR_REACTIONS).median_reaction_ms,
    }


def versus(one: int, other: int, viewer_id: int | None) -> shapes.Versus:
    """Returns two players' head to head. It reads all their games, so call it through `offload`."""
    counted = counting.in_head_to_head(queries.visible_games(viewer_id), viewer_id in (one, other))
    shared = queries.with_seat(queries.with_seat(counted, user=one), user=other).values("pk")
    theirs = Place.objects.filter(seat__game__in=shared, seat__user__in=(one, other))
    places: dict[str, dict[int, int]] = defaultdict(dict)
    user_at, points = {}, Counter[int]()
    for game, user, seat, total, place in theirs.values_list(
        "seat__game", "seat__user", "seat__number", "seat__total", "place"
    ):
        places[game][user], user_at[game, seat] = place, user
        points[user] += total
    races = Counter(
        (user_at.get((game, winner)), user_at.get((game, loser)))
        for game, winner, loser in Race.objects.filter(game__in=shared).values_list(
            "game", "winner", "loser"
        )
    )
    ahead = [
        sum(its[a] < its[b] for its in places.values()) for a, b in ((one, other), (other, one))
    ]
    return {
        "games": len(places),
        "ahead": ahead,
        "level": len(places) - sum(ahead),
        "points": [points[one], points[other]],
        "races_won": [races[one, other], races[other, one]],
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
