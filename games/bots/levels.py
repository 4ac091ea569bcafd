"""How each level judges. Each returns the moves it likes, best first; none means "flip"."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from games.bots.sight import Sight, row_tops
from games.engine.cards import NEXT_UP
from games.engine.moves import Move


def easy(sight: Sight, flips: int, chance: Random) -> list[Move]:
    """Flips past most of its chances, and seldom looks up from its hand."""
    return _what_it_notices(sight, chance, in_hand=0.3, on_table=0.05)


def medium(sight: Sight, flips: int, chance: Random) -> list[Move]:
    """Misses nothing in its hand, but is slow to see its row and stack."""
    return _what_it_notices(sight, chance, in_hand=1, on_table=0.15)


def _what_it_notices(sight: Sight, chance: Random, in_hand: float, on_table: float) -> list[Move]:
    moves = sight.calls()
    if chance.random() < in_hand:
        moves += sight.discard_plays()
    if chance.random() < on_table:
        moves += sight.row_plays() + sight.stack_plays()
    if chance.random() < on_table:
        moves += sight.refills()
    return moves


def hard(sight: Sight, flips: int, chance: Random) -> list[Move]:
    """Works to empty its stack, and holds back what would open a pile for a rival's."""
    from_hand = [move for move in sight.discard_plays() if not _opens_for_rival(sight, move)]
    if sight.calls():
        return _endgame(sight, flips, from_hand)
    return (
        sight.stack_plays() + sight.refills() + sight.row_plays() + sight.stack_builds() + from_hand
    )


def _opens_for_rival(sight: Sight, move: Move) -> bool:
    assert move.card is not None
    opened = NEXT_UP.get(move.card)
    if opened is None or opened == sight.own["stack_top"] or opened in row_tops(sight.own):
        return False
    return any(opened == rival["stack_top"] for rival in sight.rivals)


def _endgame(sight: Sight, flips: int, from_hand: list[Move]) -> list[Move]:
    """With its stack empty, it takes the points in sight. If behind, it looks for more."""
    in_sight = sight.row_plays() + from_hand
    if sight.lead <= 0 and flips < sight.flips_a_pass:
        return in_sight
    return in_sight + sight.calls()


class Level(NamedTuple):
    judgement: Callable[[Sight, int, Random], list[Move]]
    pace: float  # mean seconds an action


LEVELS = {"easy": Level(easy, 2.5), "medium": Level(medium, 1.2), "hard": Level(hard, 0.5)}
