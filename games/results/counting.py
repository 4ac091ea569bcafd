"""What counts, and where. Ratings, profiles, head to head and the tables all ask here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import QuerySet

from games.engine.rules import Goal
from games.engine.scoring import Score, Standing, merit
from games.engine.standings import Finish
from games.models import Game, Place, Result, Seat
from games.shapes.games import Status
from games.shapes.results import GameResult, Uncounted

VOIDED_GAMES = Result.objects.filter(because="voided").values("game")


def reasons(game: Game, seats: Sequence[Seat]) -> dict[Uncounted, bool]:
    """Which reasons for not counting apply so far. A result keeps the first."""
    return {
        "cancelled": game.status == Status.CANCELLED,
        "voided": game.unrated_because == "voided",
        "set_deals": game.set_deals,
        "removal": game.is_private and any(seat.user_id and seat.removed_seq for seat in seats),
        "no_play": not was_played(seat.cards_played for seat in seats),
    }


def was_played(cards_laid: Iterable[int]) -> bool:
    """Whether at least two of these players laid a card."""
    return sum(cards > 0 for cards in cards_laid) >= 2


def place_of(own: Standing, standings: Sequence[Standing], goal: Goal) -> int:
    """A player's rank, from 1. Tied players share one."""
    return 1 + sum(merit(goal, each) > merit(goal, own) for each in standings)


def points_by_seat(rounds: Iterable[Sequence[Score]]) -> dict[int, int]:
    """The points that each seat takes to a table: those of rounds in which a card was laid."""
    points: dict[int, int] = defaultdict(int)
    for scores in rounds:
        for each in scores if any(each.played for each in scores) else ():
            points[each.seat] += each.points
    return points


def in_profiles(result: Result) -> Seat.Counts:
    """Only a result that counts for anyone can change a rating."""
    if result.because:
        return Seat.Counts.FOR_NOBODY
    is_personal = result.private or result.handicapped
    return Seat.Counts.FOR_ITS_PLAYER if is_personal else Seat.Counts.FOR_ANYONE


def in_head_to_head(visible: QuerySet[Game], is_for_one_of_them: bool) -> QuerySet[Game]:
    counted = visible.filter(result__because="")
    return counted if is_for_one_of_them else counted.filter(result__handicapped=False)


def in_a_clubs_table(results: QuerySet[Result]) -> list[list[Finish]]:
    counted = results.filter(because="", struck=False)
    return _finishes(Place.objects.filter(result__in=counted, member__isnull=False), "member")


def in_a_tournament(tournament_id: str) -> list[list[Finish]]:
    """Every table that was contested counts, also one that was voided or ended early."""
    return _finishes(Place.objects.filter(result__game__tournament=tournament_id), "seat__user")


def _finishes(places: QuerySet[Place], player: str) -> list[list[Finish]]:
    by_result = defaultdict(list)
    for result, user, place, points in places.values_list("result", player, "place", "points"):
        by_result[result].append(Finish(user, (-place,), points or 0, points is not None))
    return list(by_result.values())


def result_json(game: Game) -> GameResult:
    if (result := Result.objects.filter(game=game).first()) is None:
        return {
            "counts": False,
            "because": None if game.imported_at else "unfinished",
            "struck": False,
        }
    because: Any = result.because or None
    return {"counts": because is None, "because": because, "struck": result.struck}
