"""A table as compact plain data, and back. Stored games depend on this layout."""

from typing import Any

from games.engine.cards import CARDS, cards_named
from games.engine.table import Cards, Ending, Pile, Table


def dump_table(table: Table) -> dict[str, Any]:
    return {
        "seed": table.seed.hex(),
        "piles": [pile and tuple(pile) for pile in table.piles],
        "seats": [(seat, _dump_cards(cards)) for seat, cards in table.seats.items()],
        "left": sorted(table.left),
        "ending": table.ending and tuple(table.ending),
    }


def load_table(saved: dict[str, Any]) -> Table:
    return Table(
        seed=bytes.fromhex(saved["seed"]),
        piles=tuple(
            pile and Pile(CARDS[pile[0]], tuple(pile[1]), pile[2]) for pile in saved["piles"]
        ),
        seats={seat: _load_cards(cards) for seat, cards in saved["seats"]},
        left=frozenset(saved["left"]),
        ending=saved["ending"] and Ending(*saved["ending"]),
    )


def _dump_cards(cards: Cards) -> tuple[Any, ...]:
    row, stack, hand, discard, *rest = cards
    return ([" ".join(slot) for slot in row], *map(" ".join, (stack, hand, discard)), *rest)


def _load_cards(saved: list[Any]) -> Cards:
    row, stack, hand, discard, *rest = saved
    slots = tuple(map(cards_named, row))
    return Cards(slots, cards_named(stack), cards_named(hand), cards_named(discard), *rest)
