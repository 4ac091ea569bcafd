"""What a move is, and how one is read from JSON."""

from typing import Any, NamedTuple

from games.engine.cards import Card, parse_card
from games.engine.errors import Malformed, whole_number

# For each type of move: the fields that it needs, then those that it may have.
FIELDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "play": (("card",), ("pile",)),
    "refill": ((), ("slot",)),
    "build": (("card", "slot"), ()),
    "flip": ((), ()),
    "reveal": ((), ()),
    "turn_over": ((), ()),
    "call": ((), ()),
}
# The moves that take a card somewhere new. Only these hold off the idle clock.
PROGRESS = frozenset({"play", "refill", "build"})
# Far past any table: a place that this table lacks is a misfit, for the rules to judge.
HIGHEST_PLACE = 999


class Move(NamedTuple):
    type: str
    card: Card | None = None
    pile: int | None = None
    slot: int | None = None

    def as_json(self) -> dict[str, Any]:
        return {
            name: value for name, value in zip(self._fields, self, strict=True) if value is not None
        }

    def __str__(self) -> str:
        places = (("pile", self.pile), ("slot", self.slot))
        words = [f"{name} {number}" for name, number in places if number is not None]
        return " ".join(filter(None, [self.type, self.card, *words]))


def parse_move(sent: object) -> Move:
    if not isinstance(sent, dict):
        raise Malformed("move", 'A move is an object, such as {"type": "flip"}.')
    kind = sent.get("type")
    kind = kind.strip().lower() if isinstance(kind, str) else None
    if kind is None or kind not in FIELDS:
        raise Malformed("type", f"A move's own `type` is one of {', '.join(FIELDS)}.")

    needed, optional = FIELDS[kind]
    for name in sent:
        if name != "type" and name not in needed and name not in optional:
            raise Malformed(name, f"A {kind} has no such field. Leave it out.")
    for name in needed:
        if sent.get(name) is None:
            raise Malformed(name, f"A {kind} needs this field.")

    card = parse_card("card", sent["card"]) if "card" in sent else None
    return Move(kind, card, _place("pile", sent.get("pile")), _place("slot", sent.get("slot")))


def _place(field: str, sent: object) -> int | None:
    return None if sent is None else whole_number(field, sent, 0, HIGHEST_PLACE)
