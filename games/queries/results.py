"""How games ended, as standings count it."""

from collections import defaultdict
from typing import Any

from django.db.models import QuerySet

from games.engine import scoring
from games.engine.standings import Finish, Result
from games.models import Round, Seat
from games.models.games import rules_from
from games.shapes.games import Status


def results_of(ended: QuerySet[Any, Any], **counted_seats: Any) -> list[Result]:
    """Makes two queries. `ended` gives the ids of games that are over.

    Where nobody laid a card, a game counts only if its players settled it, by leaving or by
    agreeing to abort. A round in which nobody laid a card adds no points.
    """
    points: dict[tuple[str, int], int] = defaultdict(int)
    counted = set()
    for game, status, reason, scores in Round.objects.filter(game__in=ended).values_list(
        "game", "game__status", "reason", "scores"
    ):
        was_played = any(score["played"] for score in scores or ())
        if was_played or (status == Status.FINISHED and reason != "timeout"):
            counted.add(game)
        for score in scores if scores and was_played else ():
            points[game, score["seat"]] += score["points"]

    by_game = defaultdict(list)
    seats = Seat.objects.filter(game__in=ended, **counted_seats)
    for game, options, user, laid, seat, total, round_wins, left in seats.values_list(
        "game", "game__options", "user", "cards_played", "number", "total", "round_wins", "left"
    ):
        standing = scoring.Standing(seat, total, round_wins, left)
        merit, own = scoring.merit(rules_from(options).goal, standing), points.get((game, seat))
        by_game[game].append(Finish(user, merit, own or 0, own is not None, laid > 0))
    return [result for game, result in by_game.items() if game in counted]
