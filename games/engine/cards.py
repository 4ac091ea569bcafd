"""The forty cards."""

from typing import Any

from games.engine.errors import Malformed

COLOURS = "RGBY"
HIGHEST = 10
BACKS = (
    *("purple", "green", "brown", "pink", "orange", "teal"),
    *("navy", "grey", "lime", "maroon", "sky", "black"),
)


class Card(str):
    """A card is its own name, such as `R7`."""

    __slots__ = ("colour", "value")

    def __init__(self, name: str) -> None:
        self.colour = name[0]
        self.value = int(name[1:])

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> dict[str, Any]:
        """How the schemas describe a card."""
        facts = {
            "description": "A colour (R, G, B, Y) and a value from 1 to 10. "
            "A request may use lower case.",
            "examples": ["R7"],
        }
        text = {"type": "str", "pattern": "^[RGBY]([1-9]|10)$"}
        return {**text, "ref": "Card", "metadata": {"pydantic_js_updates": facts}}


Deck = tuple[Card, ...]

DECK: Deck = tuple(Card(f"{colour}{value}") for colour in COLOURS for value in range(1, 11))
CARDS: dict[str, Card] = {card: card for card in DECK}
ONES = frozenset(card for card in DECK if card.value == 1)
NEXT_UP = {card: CARDS[f"{card.colour}{card.value + 1}"] for card in DECK if card.value < HIGHEST}


def fits(card: Card, top: Card | None) -> bool:
    """A 1 opens a free position; any other card follows its own colour."""
    if top is None:
        return card.value == 1
    return card.colour == top.colour and card.value == top.value + 1


def builds_on(card: Card, top: Card) -> bool:
    """In the row, a card goes on one that is one higher and of another colour."""
    return card.colour != top.colour and card.value == top.value - 1


def cards_named(names: str) -> Deck:
    return tuple(map(CARDS.__getitem__, names.split()))


def parse_card(field: str, sent: object) -> Card:
    if isinstance(sent, str) and (card := CARDS.get(sent.strip().upper())):
        return card
    raise Malformed(field, "Name a card by its colour (R, G, B, Y) and value (1 to 10), as in R7.")


def parse_deck(field: str, sent: object) -> Deck:
    if not isinstance(sent, list) or len(sent) != len(DECK):
        raise Malformed(field, "A deck is a list of 40 card names, top first.")
    deck = tuple(parse_card(field, name) for name in sent)
    if missing := [card for card in DECK if card not in deck]:
        raise Malformed(field, f"A deck holds each card once. This one lacks {' '.join(missing)}.")
    return deck
