"""Points for a round, and who has won the match."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.rules import MOST_ROUNDS, Goal
from games.engine.table import Table

STACK_PENALTY = 2


class Score(NamedTuple):
    seat: int
    played: int
    stack_left: int
    points: int


class Standing(NamedTuple):
    """Where one seat is in the match."""

    seat: int
    total: int = 0
    round_wins: int = 0
    left: bool = False


def score(seat: int, played: int, stack_left: int) -> Score:
    return Score(seat, played, stack_left, played - STACK_PENALTY * stack_left)


def scores(table: Table) -> list[Score]:
    return [score(seat, cards.played, len(cards.stack)) for seat, cards in table.seats.items()]


def after_round(standings: Sequence[Standing], its_scores: Sequence[Score]) -> list[Standing]:
    points = {each.seat: each.points for each in its_scores}
    best = max(points.values())
    return [
        standing._replace(
            total=standing.total + points.get(standing.seat, 0),
            round_wins=standing.round_wins + (points.get(standing.seat) == best),
        )
        for standing in standings
    ]


def match_is_over(goal: Goal, standings: Sequence[Standing], rounds_played: int) -> bool:
    reached = {
        "points": max(standing.total for standing in standings),
        "round_wins": max(standing.round_wins for standing in standings),
        "rounds": rounds_played,
    }
    still_in = sum(not standing.left for standing in standings)
    return reached[goal.kind] >= goal.target or rounds_played >= MOST_ROUNDS or still_in < 2


def merit(goal: Goal, standing: Standing) -> tuple[int, ...]:
    """Sorts a better finish higher. Those who left share the last place."""
    if standing.left:
        return (0,)
    if goal.kind == "round_wins":
        return (1, standing.round_wins, standing.total)
    return (1, standing.total)


def winners(goal: Goal, standings: Sequence[Standing]) -> list[int]:
    best = max(merit(goal, standing) for standing in standings)
    return [each.seat for each in standings if not each.left and merit(goal, each) == best]
