"""Listing the moves that `judge` would take, without trying each one."""

from games.engine.blocking import wanted_by
from games.engine.cards import DECK, builds_on
from games.engine.moves import FLIP, Move
from games.engine.rules import Rules
from games.engine.table import Table

CALL, REVEAL, REFILL, TURN_OVER = map(Move, ("call", "reveal", "refill", "turn_over"))
PLAYS = {card: Move("play", card) for card in DECK}


def legal_moves(rules: Rules, table: Table, seat: int) -> list[Move]:
    """The most useful kinds come first. A play names no pile, and a refill no slot."""
    if table.ending or seat in table.left:
        return []
    cards = table.seats[seat]
    if cards.owes_turn_over is not None:
        return [TURN_OVER]
    stack, discard, wanted = cards.stack_top, cards.discard_top, wanted_by(table.piles)
    moves = [] if stack else [REVEAL] if cards.stack else [CALL]
    for card in (stack, *cards.row_tops, discard):
        if card and card in wanted:
            moves.append(PLAYS[card])
    if stack and cards.has_a_gap:
        moves.append(REFILL)
    if rules.row_building:
        moves += [
            Move("build", card, slot=number)
            for card in (stack, discard)
            for number, slot in enumerate(cards.row)
            if card and slot and builds_on(card, slot[-1])
        ]
    if cards.hand or cards.discard:
        moves.append(FLIP)
    return moves
