"""A whole strategy: empty the stack soonest, else lay any card that fits, else flip.

ligretto arena examples/greedy.py hard
ligretto bot examples/greedy.py http://127.0.0.1:8000 --seek
"""

from typing import Any


def choose(game: dict[str, Any]) -> dict[str, Any] | None:
    mine = next(cards for cards in game["round"]["cards"] if cards["seat"] == game["you"])
    wanted = {f"{pile['top'][0]}{int(pile['top'][1:]) + 1}" for pile in game["round"]["piles"]}
    wanted |= {"R1", "G1", "B1", "Y1"}
    if mine["owes_turn_over"] is not None:
        return {"type": "turn_over"}
    if mine["stack_top"] is None:
        return {"type": "reveal" if mine["stack_count"] else "call"}
    if [] in mine["row"] and mine["stack_top"] not in wanted:
        return {"type": "refill"}
    for card in [
        mine["stack_top"],
        *(slot[-1] for slot in mine["row"] if slot),
        mine["discard_top"],
    ]:
        if card in wanted:
            return {"type": "play", "card": card}
    return {"type": "flip"} if mine["hand_count"] + mine["discard_count"] else None
