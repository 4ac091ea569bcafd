"""Decks, moves and tables as short text."""

import re

from games.engine.cards import CARDS, DECK, cards_named
from games.engine.table import Cards, Pile, Table

SEED = bytes(31) + b"\x01"


def deck(top):
    """These cards, then all the others from high to low."""
    first = top.split()
    rest = sorted((card for card in DECK if card not in first), key=lambda card: -card.value)
    return [*first, *map(str, rest)]


def move_json(text):
    """`play R2`, `play R2 pile 0`, `refill slot 1`, `flip`."""
    kind, *words = text.split()
    move = {"type": kind, **({"card": words.pop(0)} if len(words) % 2 else {})}
    return move | {name: int(value) for name, value in zip(words[::2], words[1::2], strict=True)}


def table_from(*seats, piles=""):
    """Each seat as `row: R2 - B7/Y6  stack: G1 G2  hand: …  discard: …`; piles by their tops."""
    laid = [
        None if top == "-" else Pile(CARDS[top], (0,) * CARDS[top].value) for top in piles.split()
    ]
    return Table(
        seed=SEED,
        piles=(*laid, *[None] * (4 * len(seats) - len(laid))),
        seats={number: _cards_from(seat) for number, seat in enumerate(seats)},
    )


def _cards_from(text):
    places = dict(re.findall(r"(\w+):([^a-z]*)", text))
    slots = places.get("row", "").split()
    return Cards(
        row=tuple(cards_named(slot.strip("-").replace("/", " ")) for slot in slots),
        **{name: cards_named(places.get(name, "")) for name in ("stack", "hand", "discard")},
    )
