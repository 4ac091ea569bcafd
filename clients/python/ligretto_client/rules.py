"""Which moves the server would take. It alone judges them."""

from ligretto_client.types import Game, Move


def legal_moves(game: Game) -> list[Move]:
    """Every move that `you` could make now, the most useful kinds first.

    A play names no pile, and a refill no slot: the server chooses, so fewer races are lost.
    """
    table, you, rules = game["round"], game["you"], game["rules"]
    if table is None or you is None or game["status"] != "playing" or game["pause"]:
        return []
    cards = next((each for each in table["cards"] if each["seat"] == you), None)
    if cards is None or game["seats"][you]["left"]:
        return []
    if cards["owes_turn_over"] is not None:
        return [{"type": "turn_over"}]

    stack, discard = cards["stack_top"], cards["discard_top"]
    row = {slot: held[-1] for slot, held in enumerate(cards["row"]) if held and held[-1]}
    wanted = {f"{pile['top'][0]}{_value(pile['top']) + 1}" for pile in table["piles"]}
    moves: list[Move] = []
    if not cards["stack_count"]:
        moves.append({"type": "call"})
    elif stack is None and rules["manual_reveal"] and "revealing" not in cards:
        moves.append({"type": "reveal"})
    for card in filter(None, (stack, *row.values(), discard)):
        if _value(card) == 1 or card in wanted:
            moves.append({"type": "play", "card": card})
    if stack and not all(cards["row"]):
        moves.append({"type": "refill"})
    for card in filter(None, (stack, discard) if rules["row_building"] else ()):
        for slot, top in row.items():
            if top[0] != card[0] and _value(top) == _value(card) + 1:
                moves.append({"type": "build", "card": card, "slot": slot})
    if cards["hand_count"] or cards["discard_count"]:
        moves.append({"type": "flip"})
    return moves


def fitting_piles(game: Game, card: str) -> list[int]:
    """The positions in the centre that would take a card."""
    if (table := game["round"]) is None:
        return []
    tops = {pile["pile"]: pile["top"] for pile in table["piles"]}
    below = None if _value(card) == 1 else f"{card[0]}{_value(card) - 1}"
    return [each for each in range(4 * len(table["cards"])) if tops.get(each) == below]


def _value(card: str) -> int:
    return int(card[1:])
