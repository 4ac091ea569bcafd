"""One round's cards, hidden ones included. Every value here is immutable."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from games.engine.cards import Card, Deck

STACK_SIZE = 10
# The bounds of a handicap.
SMALLEST_STACK, LARGEST_STACK = 3, 20

Reason = Literal["called", "blocked", "aborted", "timeout", "stopped"]


class Pile(NamedTuple):
    top: Card
    laid_by: tuple[int, ...]  # the seat of its 1, of its 2, and so on
    turned: bool = False


class Cards(NamedTuple):
    """All that one seat holds."""

    row: tuple[Deck, ...]  # each slot bottom first
    stack: Deck  # top first
    hand: Deck  # top first
    discard: Deck = ()  # bottom first
    face_up: bool = True
    owes_turn_over: int | None = None
    played: int = 0
    pickups: int = 0
    moves: int = 0

    @property
    def stack_top(self) -> Card | None:
        return self.stack[0] if self.stack and self.face_up else None

    @property
    def discard_top(self) -> Card | None:
        return self.discard[-1] if self.discard else None

    @property
    def row_tops(self) -> list[Card]:
        return [slot[-1] for slot in self.row if slot]

    @property
    def free_slots(self) -> list[int]:
        return [number for number, slot in enumerate(self.row) if not slot]

    @property
    def has_a_gap(self) -> bool:
        return () in self.row

    def with_move_counted(self) -> "Cards":
        return Cards(*self[:-1], self.moves + 1)

    def with_slot(self, number: int, slot: Deck) -> "Cards":
        return self._replace(row=(*self.row[:number], slot, *self.row[number + 1 :]))


class Ending(NamedTuple):
    reason: Reason
    caller: int | None = None


class Table(NamedTuple):
    seed: bytes
    piles: tuple[Pile | None, ...]  # by position
    seats: Mapping[int, Cards]
    left: frozenset[int] = frozenset()
    ending: Ending | None = None

    def top_at(self, position: int) -> Card | None:
        pile = self.piles[position]
        return pile.top if pile else None

    def with_cards(self, seat: int, cards: Cards) -> "Table":
        # Every move comes here, and `_replace` takes three times as long.
        return Table(self.seed, self.piles, {**self.seats, seat: cards}, self.left, self.ending)

    def with_pile(self, position: int, pile: Pile) -> "Table":
        piles = (*self.piles[:position], pile, *self.piles[position + 1 :])
        return Table(self.seed, piles, self.seats, self.left, self.ending)

    def ended(self, reason: Reason, caller: int | None = None) -> "Table":
        return self._replace(ending=Ending(reason, caller))
