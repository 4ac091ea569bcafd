"""The one public view of a table. Nothing that is not named here leaves the server."""

from typing_extensions import TypedDict

from games.engine.cards import Card
from games.engine.scoring import scores
from games.engine.shuffle import Hash
from games.engine.table import Reason, Table


class PileView(TypedDict):
    pile: int
    """Its position in the centre."""
    top: Card
    turned: bool


class CardsView(TypedDict):
    """All that can be seen of one seat's cards."""

    seat: int
    row: list[list[Card]]
    """Each slot bottom first."""
    stack_top: Card | None
    stack_count: int
    discard_top: Card | None
    discard_count: int
    hand_count: int
    played: int
    owes_turn_over: int | None
    """The pile that it must turn over next."""


class ScoreView(TypedDict):
    seat: int
    played: int
    stack_left: int
    points: int


class ResultView(TypedDict):
    reason: Reason
    caller: int | None
    seed: Hash
    scores: list[ScoreView]


class CardsAndPiles(TypedDict):
    piles: list[PileView]
    cards: list[CardsView]


def table_view(table: Table) -> CardsAndPiles:
    piles = (pile_view(table, position) for position in range(len(table.piles)))
    return {
        "piles": [pile for pile in piles if pile],
        "cards": [cards_view(table, seat) for seat in table.seats],
    }


def pile_view(table: Table, position: int | None) -> PileView | None:
    if position is None or (pile := table.piles[position]) is None:
        return None
    return {"pile": position, "top": pile.top, "turned": pile.turned}


def cards_view(table: Table, seat: int) -> CardsView:
    cards = table.seats[seat]
    return {
        "seat": seat,
        "row": [list(slot) for slot in cards.row],
        "stack_top": cards.stack_top,
        "stack_count": len(cards.stack),
        "discard_top": cards.discard_top,
        "discard_count": len(cards.discard),
        "hand_count": len(cards.hand),
        "played": cards.played,
        "owes_turn_over": cards.owes_turn_over,
    }


def result_view(table: Table) -> ResultView | None:
    """The seed is published here, and only once the round has ended."""
    if table.ending is None:
        return None
    return {
        "reason": table.ending.reason,
        "caller": table.ending.caller,
        "seed": table.seed.hex(),
        "scores": [
            ScoreView(seat=seat, played=played, stack_left=stack_left, points=points)
            for seat, played, stack_left, points in scores(table)
        ],
    }
