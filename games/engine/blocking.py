"""Seeing that nobody can get any further."""

from collections.abc import Set
from functools import lru_cache

from games.engine.cards import NEXT_UP, ONES, Card, Deck, builds_on
from games.engine.rules import Rules
from games.engine.table import Cards, Pile, Table


def ended_if_blocked(rules: Rules, table: Table) -> Table:
    if table.ending is None and is_blocked(rules, table):
        return table.ended("blocked")
    return table


def is_blocked(rules: Rules, table: Table) -> bool:
    wanted = wanted_by(table.piles)
    for seat, cards in table.seats.items():
        if seat not in table.left and _can_get_on(rules, cards, wanted):
            return False
    return True


def has_a_move(rules: Rules, table: Table, seat: int) -> bool:
    """Whether the rules would take any move from this seat, if only a flip."""
    cards = table.seats[seat]
    if cards.hand or cards.discard or cards.stack_top is None or cards.owes_turn_over is not None:
        return True
    return _can_get_on(rules, cards, wanted_by(table.piles))


@lru_cache(maxsize=64)  # most moves leave the centre as it was
def wanted_by(piles: tuple[Pile | None, ...]) -> Set[Card]:
    """The cards that fit. The centre has a position for every 1, so a 1 always does."""
    return ONES | {NEXT_UP[pile.top] for pile in piles if pile and pile.top in NEXT_UP}


def _can_get_on(rules: Rules, cards: Cards, wanted: Set[Card]) -> bool:
    """Could this seat play, refill or build, now or after flips and reveals of its own?"""
    if cards.stack and cards.has_a_gap:
        return True
    within_reach = cards.stack[:1] + _discard_tops(rules, cards)
    if not wanted.isdisjoint(within_reach) or not wanted.isdisjoint(cards.row_tops):
        return True
    return rules.row_building and any(
        builds_on(card, top) for top in cards.row_tops for card in within_reach
    )


def _discard_tops(rules: Rules, cards: Cards) -> Deck:
    """Every card that flipping alone can bring to the top of the discard."""
    fresh_hand = cards.discard + cards.hand
    if rules.shuffle_on_pickup:
        return fresh_hand
    step = rules.hand_step
    return cards.discard[-1:] + _tops_of_pass(cards.hand, step) + _tops_of_pass(fresh_hand, step)


def _tops_of_pass(hand: Deck, step: int) -> Deck:
    return hand[step - 1 :: step] + hand[-1:]
