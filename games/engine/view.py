"""The one public view of a table. Nothing that is not named here leaves the server."""

from typing import Any, TypedDict

from games.engine.cards import Card
from games.engine.scoring import scores
from games.engine.table import Table


class PileView(TypedDict):
    pile: int
    top: Card
    turned: bool


class CardsView(TypedDict):
    seat: int
    row: list[list[Card]]
    stack_top: Card | None
    stack_count: int
    discard_top: Card | None
    discard_count: int
    hand_count: int
    played: int
    owes_turn_over: int | None


class TableView(TypedDict):
    piles: list[PileView]
    cards: list[CardsView]


def table_view(table: Table) -> TableView:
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


def result_view(table: Table) -> dict[str, Any] | None:
    """The seed is published here, and only once the round has ended."""
    if table.ending is None:
        return None
    return {
        "reason": table.ending.reason,
        "caller": table.ending.caller,
        "seed": table.seed.hex(),
        "scores": [score._asdict() for score in scores(table)],
    }
