"""How each level judges. Each returns the moves it likes, best first; none means "flip"."""

from collections.abc import Callable
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.bots.sight import Sight, row_tops
from games.engine.cards import CARDS
from games.engine.moves import Move
from games.engine.scoring import STACK_PENALTY
from games.engine.view import CardsView

# What a card from its hand is worth in itself, against what it does for the rows and stacks.
A_POINT = 0.1
# A card that waits is worth this much less for each one that must be laid before it.
NEARNESS = 0.75
# How much a rival's gain counts against its own. All three were tuned in the arena, on seed 1.
RIVALRY = 0.7


def easy(sight: Sight, flips: int, chance: Random) -> list[Move]:
    """Flips past a third of its chances, and takes a moment to see its row and stack."""
    return _what_it_notices(sight, chance, in_hand=0.65, on_table=0.55)


def medium(sight: Sight, flips: int, chance: Random) -> list[Move]:
    """Lays whatever fits, and overlooks a card now and then."""
    return _what_it_notices(sight, chance, in_hand=0.9, on_table=0.85)


def _what_it_notices(sight: Sight, chance: Random, in_hand: float, on_table: float) -> list[Move]:
    moves = sight.calls()
    if chance.random() < on_table:
        moves += sight.stack_plays() + sight.refills() + sight.row_plays()
    if chance.random() < in_hand:
        moves += sight.discard_plays()
    return moves


def hard(sight: Sight, flips: int, chance: Random) -> list[Move]:
    """Works to empty its stack, and holds back a card that would do more for its rivals."""
    is_patient = flips < sight.flips_a_pass
    from_hand = [m for m in sight.discard_plays() if not is_patient or _worth(sight, m) > 0]
    if sight.calls():
        return _endgame(sight, is_patient, from_hand)
    from_stack = sight.stack_plays() + sight.refills()
    if sight.rules.auto_call and sight.own["stack_count"] == 1 and is_patient:
        lead_at_the_end = sight.lead + STACK_PENALTY + len(sight.stack_plays())
        if lead_at_the_end <= 0:
            return sight.row_plays() + from_hand
    return from_stack + sight.row_plays() + sight.stack_builds() + from_hand


def _worth(sight: Sight, move: Move) -> float:
    """It may bring a pile nearer to a card that waits in a row or on a stack, or take its place."""
    assert move.card is not None
    card = CARDS[move.card]
    tops = (CARDS[pile["top"]] for pile in sight.view["piles"])
    # A pile can always be started, which is as good as one at 0.
    before = [0, *(top.value for top in tops if top.colour == card.colour)]
    after = [*before, card.value]
    if card.value > 1:
        after.remove(card.value - 1)

    def gain(cards: CardsView) -> float:
        waiting = (CARDS[each] for each in (cards["stack_top"], *row_tops(cards)) if each)
        values = [each.value for each in waiting if each.colour == card.colour]
        return sum(_nearness(value, after) - _nearness(value, before) for value in values)

    return A_POINT + gain(sight.own) - RIVALRY * fmean(map(gain, sight.rivals))


def _nearness(value: int, piles: list[int]) -> float:
    return NEARNESS ** (value - 1 - max(top for top in piles if top < value))


def _endgame(sight: Sight, is_patient: bool, from_hand: list[Move]) -> list[Move]:
    """A bot with an empty stack takes the points in sight, and looks for more if behind."""
    in_sight = sight.row_plays() + from_hand
    if sight.lead <= 0 and is_patient:
        return in_sight
    return in_sight + sight.calls()


class Level(NamedTuple):
    judgement: Callable[[Sight, int, Random], list[Move]]
    pace: float  # mean seconds an action


LEVELS = {"easy": Level(easy, 2.5), "medium": Level(medium, 1.2), "hard": Level(hard, 0.5)}
