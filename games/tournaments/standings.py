"""Standings: a pure function of the games that have ended."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple


class Finish(NamedTuple):
    """One player's, in one game. A higher merit is a better finish."""

    player: int
    merit: tuple[int, ...]
    points: int


Result = Sequence[Finish]


class Standing(NamedTuple):
    player: int
    rank: int = 0
    # Exact, so that equal scores are equal.
    score: Fraction = Fraction()
    points: int = 0
    games: int = 0


def standings(players: Iterable[int], results: Iterable[Result]) -> list[Standing]:
    """Best first, of these players and of any others who have played. Equals share a rank."""
    by_player = {player: Standing(player) for player in players}
    for result in results:
        for own in result:
            halves = (
                sum((own.merit > each.merit) + (own.merit >= each.merit) for each in result) - 1
            )
            so_far = by_player.get(own.player, Standing(own.player))
            by_player[own.player] = so_far._replace(
                score=so_far.score + Fraction(halves, 2 * (len(result) - 1)),
                points=so_far.points + own.points,
                games=so_far.games + 1,
            )
    return _ranked(by_player)


def _ranked(by_player: Mapping[int, Standing]) -> list[Standing]:
    ranks: dict[tuple[Fraction, int], int] = {}
    in_order = sorted(by_player.values(), key=lambda each: (-each.score, -each.points, each.player))
    return [
        each._replace(rank=ranks.setdefault((each.score, each.points), place))
        for place, each in enumerate(in_order, start=1)
    ]
