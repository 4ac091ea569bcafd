"""A whole strategy: empty the stack soonest, else lay any card that fits, else flip.

ligretto arena examples/greedy.py hard
ligretto bot examples/greedy.py http://127.0.0.1:8000 --seek
"""

from ligretto_client import legal_moves
from ligretto_client.types import Game, Move


def choose(game: Game) -> Move | None:
    """The kit lists the moves in a good order, but a gap in the row is best filled at once."""
    moves = [move for move in legal_moves(game) if move["type"] != "build"]
    assert game["round"] is not None
    mine = next(cards for cards in game["round"]["cards"] if cards["seat"] == game["you"])
    if {"type": "refill"} in moves and moves[0].get("card") != mine["stack_top"]:
        return {"type": "refill"}
    return moves[0] if moves else None
