"""Malformed input and an illegal move are different errors."""

from typing import Any

REFUSALS = {
    "round_over": "This round has ended. Wait for the next deal, and send its number.",
    "not_in_rules": "This game's rules don't have that move. Read `rules` in the game.",
    "must_turn_over": "You finished a pile. Send `turn_over` before any other move.",
    "card_not_available": "That card is not face up on a place that this move can take it from.",
    "too_late": "Another card got there first. Look at the piles again.",
    "does_not_fit": "That card does not fit there. Choose another card or place.",
    "no_free_slot": "A refill needs an empty row slot. Play a row card first.",
    "nothing_to_flip": "Your hand and discard are both empty. Play from your row or stack.",
    "nothing_to_reveal": "Your stack has no face-down top card. Make another move.",
    "nothing_to_turn_over": "You have no finished pile to turn over. Make another move.",
    "stack_not_empty": "Empty your stack before you call Ligretto.",
}


class Malformed(Exception):
    """What was sent is not a move, an option or a deck at all."""

    def __init__(self, field: str, advice: str) -> None:
        super().__init__(f"{field}: {advice}")
        self.field = field
        self.advice = advice


class Refusal(Exception):
    """A well-formed move that the rules don't allow now. `by` won a lost race, at `pile`."""

    def __init__(self, code: str, by: int | None = None, pile: int | None = None) -> None:
        super().__init__(code)
        self.code = code
        self.detail = REFUSALS[code]
        self.by, self.pile = by, pile


def as_whole(sent: object) -> Any:
    """JSON has one kind of number, and some languages write every one as 2.0."""
    return int(sent) if type(sent) is float and sent.is_integer() else sent


def not_as_text(sent: object) -> str:
    """To end the advice about a field that takes no text."""
    return ", not text: leave out the quotes." if isinstance(sent, str) else "."


def whole_number(field: str, sent: object, lowest: int, highest: int) -> int:
    number = as_whole(sent)
    # Not isinstance, which would take True for 1.
    if type(number) is not int or not lowest <= number <= highest:
        raise Malformed(field, f"Send a whole number from {lowest} to {highest}{not_as_text(sent)}")
    return number
