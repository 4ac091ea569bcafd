"""What a move is, and how one is read from JSON."""

from typing import Any, NamedTuple, cast, get_args

from games.engine.cards import Card, parse_card
from games.engine.errors import Malformed, whole_number
from games.engine.move_shapes import HIGHEST_PLACE, Asked, Made

# The shape of each type of move, which says what fields it needs and may have.
SHAPES: dict[str, Any] = {
    get_args(each.__annotations__["type"])[0]: each for each in get_args(Asked)
}
# The moves that take a card somewhere new. Only these hold off the idle clock.
PROGRESS = frozenset({"play", "refill", "build"})


class Move(NamedTuple):
    type: str
    card: Card | None = None
    pile: int | None = None
    slot: int | None = None

    def as_json(self) -> Made:
        if self.card is None and self.pile is None and self.slot is None:
            return cast(Made, {"type": self.type})
        fields = zip(self._fields, self, strict=True)
        return cast(Made, {name: value for name, value in fields if value is not None})

    def __str__(self) -> str:
        places = (("pile", self.pile), ("slot", self.slot))
        words = [f"{name} {number}" for name, number in places if number is not None]
        return " ".join(filter(None, [self.type, self.card, *words]))


FLIP, _A_FLIP = Move("flip"), {"type": "flip"}


def parse_move(sent: object) -> Move:
    if sent == _A_FLIP:  # most moves are
        return FLIP
    if not isinstance(sent, dict):
        raise Malformed("move", 'A move is an object, such as {"type": "flip"}.')
    kind = sent.get("type")
    kind = kind.strip().lower() if isinstance(kind, str) else None
    if kind is None or kind not in SHAPES:
        raise Malformed("type", f"A move's own `type` is one of {', '.join(SHAPES)}.")

    shape = SHAPES[kind]
    for name in sent:
        if name not in shape.__annotations__:
            raise Malformed(name, f"A {kind} has no such field. Leave it out.")
    for name in shape.__annotations__:
        if name in shape.__required_keys__ and sent.get(name) is None:
            raise Malformed(name, f"A {kind} needs this field.")

    card = parse_card("card", sent["card"]) if "card" in sent else None
    return Move(kind, card, _place("pile", sent.get("pile")), _place("slot", sent.get("slot")))


def _place(field: str, sent: object) -> int | None:
    return None if sent is None else whole_number(field, sent, 0, HIGHEST_PLACE)
