"""A game as it will be if your unanswered moves are accepted. The server alone judges them."""

from collections.abc import Iterable
from typing import Any

from ligretto_client.events import changes_of_a_move
from ligretto_client.rules import fitting_piles
from ligretto_client.types import Game, Move

# One seat's cards. They have `revealing` while a `reveal` is unanswered.
Cards = dict[str, Any]


def with_moves(game: Game, moves: Iterable[Move]) -> Game:
    """A card that is not yet known is None. A move that no longer fits changes nothing."""
    for move in moves if game["status"] == "playing" else ():
        table: Any = game["round"]
        cards = next((each for each in table["cards"] if each["seat"] == game["you"]), None)
        if cards and (outcome := _after(game, cards, move))[0]:
            game = {**game, "round": table | changes_of_a_move(table, *outcome)}
    return game


def _after(game: Any, cards: Cards, move: Any) -> tuple[Cards | None, Any]:
    """The seat's cards after a move, if it fits, and the pile that it changes, if any."""
    if (owed := cards["owes_turn_over"]) is not None:
        [pile] = [each for each in game["round"]["piles"] if each["pile"] == owed]
        is_it = move.get("type") == "turn_over"
        return cards | {"owes_turn_over": None} if is_it else None, pile | {"turned": True}
    if move.get("type") == "play":
        return _played(game, cards, move.get("card"), move.get("pile"))
    return _within_own_cards(game["rules"], cards, move), None


def _played(game: Game, cards: Cards, card: str, wanted: int | None) -> tuple[Cards | None, Any]:
    if (rest := _without(cards, card)) is None:
        return None, None
    pile = next((each for each in fitting_piles(game, card) if wanted in (None, each)), None)
    if pile is None:
        return None, None
    is_finished, is_manual = card[1:] == "10", game["rules"]["manual_turn_over"]
    owed = pile if is_finished and is_manual else None
    laid = {"pile": pile, "top": card, "turned": is_finished and not is_manual}
    return rest | {"owes_turn_over": owed, "played": rest["played"] + 1}, laid


def _within_own_cards(rules: Any, cards: Cards, move: Any) -> Cards | None:
    is_face_down = rules["manual_reveal"] and not cards["stack_top"] and "revealing" not in cards
    free = [slot for slot, held in enumerate(cards["row"]) if not held]
    match move.get("type"), move.get("slot"):
        case "flip", _:
            both = cards["hand_count"] + cards["discard_count"]
            hand = max(0, (cards["hand_count"] or both) - rules["hand_step"])
            return cards | {"hand_count": hand, "discard_count": both - hand, "discard_top": None}
        case "reveal", _ if cards["stack_count"] and is_face_down:
            return cards | {"revealing": True}
        case "refill", slot if cards["stack_count"] and not is_face_down and free:
            if slot is None or slot in free:
                return _onto(_off_the_stack(cards), slot or free[0], cards["stack_top"])
        case "build", int(slot) if slot in range(len(cards["row"])) and slot not in free:
            if rest := _without(cards, move.get("card")):
                return _onto(rest, slot, move["card"])
    return None


def _without(cards: Cards, card: str | None) -> Cards | None:
    if not card:
        return None
    if card == cards["stack_top"]:
        return _off_the_stack(cards)
    if card == cards["discard_top"]:
        return cards | {"discard_top": None, "discard_count": cards["discard_count"] - 1}
    row = [held[:-1] if held[-1:] == [card] else held for held in cards["row"]]
    return None if row == cards["row"] else cards | {"row": row}


def _off_the_stack(cards: Cards) -> Cards:
    kept = {name: value for name, value in cards.items() if name != "revealing"}
    return kept | {"stack_top": None, "stack_count": cards["stack_count"] - 1}


def _onto(cards: Cards, slot: int, card: str | None) -> Cards:
    row = [[*held, card] if each == slot else held for each, held in enumerate(cards["row"])]
    return cards | {"row": row}
