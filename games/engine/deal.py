"""From decks to a table."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count

from games.engine.blocking import ended_if_blocked
from games.engine.cards import COLOURS, DECK, Deck
from games.engine.rules import Rules
from games.engine.shuffle import shuffled
from games.engine.table import STACK_SIZE, Cards, Table


def deal(
    rules: Rules,
    row_size: int,
    seed: bytes,
    decks: Mapping[int, Deck],
    stack_sizes: Sequence[int] | None = None,
) -> Table:
    """Lay out each seat's deck. `stack_sizes` is by seat. A blocked deal has already ended."""
    table = Table(
        seed=seed,
        piles=(None,) * (len(COLOURS) * len(decks)),
        seats={
            seat: _lay_out(deck, row_size, stack_sizes[seat] if stack_sizes else STACK_SIZE)
            for seat, deck in decks.items()
        },
    )
    return ended_if_blocked(rules, table)


def shuffled_decks(
    rules: Rules,
    row_size: int,
    seed: bytes,
    seats: Collection[int],
    stack_sizes: Sequence[int] | None = None,
) -> dict[int, Deck]:
    """The seed's first attempt that is not blocked before any move."""
    attempts = (
        {seat: shuffled(DECK, seed, f"deal:{attempt}:{seat}") for seat in seats}
        for attempt in count()
    )
    return next(
        decks for decks in attempts if not deal(rules, row_size, seed, decks, stack_sizes).ending
    )


def is_a_handicap(stack_sizes: Iterable[int]) -> bool:
    return any(size != STACK_SIZE for size in stack_sizes)


def _lay_out(deck: Deck, row_size: int, stack_size: int) -> Cards:
    row, rest = deck[:row_size], deck[row_size:]
    return Cards(
        row=tuple((card,) for card in row), stack=rest[:stack_size], hand=rest[stack_size:]
    )
