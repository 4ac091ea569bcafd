"""Which cards fitted, for how long, and what became of each. Time is given, in milliseconds."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from games.engine.blocking import wanted_by
from games.engine.cards import Card
from games.engine.moves import Move
from games.engine.table import Table

Because = Literal["beaten", "covered", "round_ended"]


class Step(NamedTuple):
    """The deal, a move, a departure or the end, with the table after it."""

    seq: int
    ms: float
    table: Table
    seat: int | None = None
    move: Move | None = None


class Chance(NamedTuple):
    seat: int
    card: Card
    from_seq: int
    to_seq: int
    ms: int
    # None if it was taken.
    because: Because | None


def chances(steps: Iterable[Step]) -> Iterator[Chance]:
    """Every chance to lay a card, in the order they end. The last step is the round's end."""
    began: dict[int, dict[Card, Step]] = {}
    step = None
    for step in steps:
        # Only a play changes what fits for the others.
        is_own_affair = step.move is not None and step.move.type != "play"
        for seat in [step.seat or 0] if is_own_affair else step.table.seats:
            fitting, was = _fitting(step.table, seat), began.get(seat, {})
            for card in [card for card in was if card not in fitting]:
                yield _ended(seat, card, was[card], step, _because(step, seat, card))
            began[seat] = {card: was.get(card, step) for card in fitting}
    for seat, cards in began.items():
        for card, since in cards.items():
            assert step is not None
            yield _ended(seat, card, since, step, "round_ended")


def _fitting(table: Table, seat: int) -> list[Card]:
    if seat in table.left:
        return []
    cards = table.seats[seat]
    wanted = wanted_by(table.piles)
    playable = filter(None, [*cards.row_tops, cards.stack_top, cards.discard_top])
    return [card for card in playable if card in wanted]


def _because(step: Step, seat: int, card: Card) -> Because | None:
    if step.move is None:
        return "round_ended"  # for them: they have left
    if step.seat != seat:
        return "beaten"
    return None if step.move.type == "play" and step.move.card == card else "covered"


def _ended(seat: int, card: Card, since: Step, until: Step, because: Because | None) -> Chance:
    return Chance(seat, card, since.seq, until.seq, max(0, round(until.ms - since.ms)), because)
