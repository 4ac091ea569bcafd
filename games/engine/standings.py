"""Standings: a pure function of the games that have ended."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple


class Finish(NamedTuple):
    """One player's, in one game. A higher merit is a better finish."""

    player: int
    merit: tuple[int, ...]
    points: int
    # They were dealt into a round in which a card was laid, as nobody is in a walkover.
    has_played: bool = True


Result = Sequence[Finish]


class Placing(NamedTuple):
    player: int
    rank: int = 0
    # Exact, so that equal scores are equal.
    score: Fraction = Fraction()
    points: int = 0
    games: int = 0
    has_played: bool = False
    removed: bool = False


def standings(
    players: Iterable[int], results: Iterable[Result], removed: Collection[int] = ()
) -> list[Placing]:
    """Best first, of these players and of any others who have played. Equals share a rank."""
    by_player = {player: Placing(player) for player in players}
    for result in results:
        for own in result:
            halves = (
                sum((own.merit > each.merit) + (own.merit >= each.merit) for each in result) - 1
            )
            so_far = by_player.get(own.player, Placing(own.player))
            by_player[own.player] = so_far._replace(
                score=so_far.score + Fraction(halves, 2 * (len(result) - 1)),
                points=so_far.points + own.points,
                games=so_far.games + 1,
                has_played=so_far.has_played or own.has_played,
            )
    return _ranked(each._replace(removed=each.player in removed) for each in by_player.values())


def _ranked(unranked: Iterable[Placing]) -> list[Placing]:
    ranks: dict[object, int] = {}
    in_order = sorted(unranked, key=lambda each: (_place(each), each.player))
    return [
        each._replace(rank=ranks.setdefault(_place(each), place))
        for place, each in enumerate(in_order, start=1)
    ]


def _place(each: Placing) -> tuple[Fraction | int, ...]:
    """Lower is better. Points come last, since a player's are often below an absentee's 0."""
    return each.removed, -each.score, not each.has_played, not each.games, -each.points
