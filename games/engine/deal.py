"""From decks to a table."""

from collections.abc import Collection, Mapping
from itertools import count

from games.engine.blocking import ended_if_blocked
from games.engine.cards import COLOURS, DECK, Deck
from games.engine.rules import Rules
from games.engine.shuffle import shuffled
from games.engine.table import STACK_SIZE, Cards, Table


def deal(rules: Rules, row_size: int, seed: bytes, decks: Mapping[int, Deck]) -> Table:
    """Lay out each seat's deck. A blocked deal has already ended."""
    table = Table(
        seed=seed,
        piles=(None,) * (len(COLOURS) * len(decks)),
        seats={seat: _lay_out(deck, row_size) for seat, deck in decks.items()},
    )
    return ended_if_blocked(rules, table)


def shuffled_decks(
    rules: Rules, row_size: int, seed: bytes, seats: Collection[int]
) -> dict[int, Deck]:
    """The seed's first attempt that is not blocked before any move."""
    attempts = (
        {seat: shuffled(DECK, seed, f"deal:{attempt}:{seat}") for seat in seats}
        for attempt in count()
    )
    return next(decks for decks in attempts if not deal(rules, row_size, seed, decks).ending)


def _lay_out(deck: Deck, row_size: int) -> Cards:
    row, rest = deck[:row_size], deck[row_size:]
    return Cards(
        row=tuple((card,) for card in row), stack=rest[:STACK_SIZE], hand=rest[STACK_SIZE:]
    )
