"""Guessing the hidden cards: a table drawn at random from all that agree with what was shown."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random
from typing import Any

from games.engine.blocking import is_blocked
from games.engine.cards import CARDS, COLOURS, DECK, Card
from games.engine.rules import Rules
from games.engine.table import Cards, Ending, Pile, Table
from ligretto.centre import CONTRADICTION, Spot, spots_of, who_laid

# A round in play is not blocked, so a draw that is blocked is made again.
MOST_DRAWS = 2000


class Hand:
    """What has been shown of one seat's hand and discard."""

    def __init__(self, shuffles: bool) -> None:
        self._shuffles = shuffles
        self._last: Any = None
        # The discard from its bottom, and then the hand from its top. Flips keep this order.
        self.order: list[Card | None] = []
        # Cards that were seen before a shuffle, and so lie somewhere in `order`.
        self.shuffled_in: set[Card] = set()

    def see(self, cards: Any, move: Any = None) -> None:
        """Takes a seat's cards as they are after `move`, or as a Game shows them."""
        last, size = self._last, cards["discard_count"] + cards["hand_count"]
        if not (last and _follows(last, move, cards)):  # events are missing, so start afresh
            self.order, self.shuffled_in = [None] * size, set()
        elif size < len(self.order):
            del self.order[last["discard_count"] - 1]
        elif self._shuffles and move and move["type"] == "flip" and not last["hand_count"]:
            self.shuffled_in.update(filter(None, self.order))
            self.order = [None] * size
        if top := CARDS.get(cards["discard_top"]):
            self.order = [None if card == top else card for card in self.order]
            self.order[cards["discard_count"] - 1] = top
            self.shuffled_in.discard(top)
        self._last = cards

    @property
    def known(self) -> set[Card]:
        return self.shuffled_in.union(filter(None, self.order))


def _follows(last: Any, move: Any, cards: Any) -> bool:
    """Whether one move, or none, can have led from a seat's last cards to these."""
    if move is None:
        return bool(last == cards)
    taken = last["discard_top"] is not None and move.get("card") == last["discard_top"]
    sizes = [each["discard_count"] + each["hand_count"] for each in (last, cards)]
    played = last["played"] + (move["type"] == "play")
    is_in_step = move["type"] == "flip" or last["hand_count"] == cards["hand_count"]
    return bool(sizes[0] - taken == sizes[1] and played == cards["played"] and is_in_step)


def table_like(rules: Rules, game: Any, events: Iterable[Any], chance: Random) -> Table:
    """Only the game and its round's moves so far are read, so no hidden card can matter."""
    shown = {cards["seat"]: cards for cards in game["round"]["cards"]}
    hands = {seat: Hand(rules.shuffle_on_pickup) for seat in shown}
    laid: dict[Spot, int] = {}
    for event in _moves_so_far(game, events):
        hands[event["seat"]].see(event["cards"], move := event["move"])
        if move["type"] == "play":
            laid[move["pile"], CARDS[move["card"]]] = event["seat"]
    for seat, cards in shown.items():
        hands[seat].see(cards)

    held = {seat: _on_show(cards) | hands[seat].known for seat, cards in shown.items()}
    left = frozenset(each["seat"] for each in game["seats"] if each["left"]).intersection(shown)
    result = game["round"]["result"]
    ending = result and Ending(result["reason"], result["caller"])
    for _ in range(MOST_DRAWS):
        layers, gone = who_laid(game["round"], laid, held, chance), defaultdict(set)
        for (_, card), seat in layers.items():
            gone[seat].add(card)
        seats = {
            seat: _filled_in(cards, hands[seat], held[seat] | gone[seat], chance)
            for seat, cards in shown.items()
        }
        table = Table(chance.randbytes(32), _piles(game["round"], layers), seats, left, ending)
        if ending or not is_blocked(rules, table):
            return table
    return table.ended("blocked")  # the Game is from just before its `round_ended`


def _moves_so_far(game: Any, events: Iterable[Any]) -> list[Any]:
    number, seq = game["round"]["number"], game["seq"]
    moves = {
        event["seq"]: event
        for event in events
        if event["type"] == "move" and event["round"] == number and event["seq"] <= seq
    }
    return [moves[each] for each in sorted(moves)]


def _on_show(cards: Any) -> set[Card]:
    names = [cards["stack_top"], *(name for slot in cards["row"] for name in slot)]
    return {CARDS[name] for name in names if name}


def _filled_in(shown: Any, hand: Hand, placed: set[Card], chance: Random) -> Cards:
    """One seat's cards. Those of its deck that are not `placed` go to the unknown places."""
    free = [card for card in DECK if card not in placed]
    chance.shuffle(free)
    top = (CARDS[shown["stack_top"]],) if shown["stack_top"] else ()
    hidden = shown["stack_count"] - len(top)
    for_the_hand = sorted(hand.shuffled_in) + free[hidden:]
    if len(free) < hidden or len(for_the_hand) != hand.order.count(None):
        raise ValueError(CONTRADICTION)
    chance.shuffle(for_the_hand)
    order = tuple(card or for_the_hand.pop() for card in hand.order)
    return Cards(
        row=tuple(tuple(CARDS[name] for name in slot) for slot in shown["row"]),
        stack=top + tuple(free[:hidden]),
        hand=order[shown["discard_count"] :],
        discard=order[: shown["discard_count"]],
        face_up=bool(top),
        owes_turn_over=shown["owes_turn_over"],
        played=shown["played"],
    )


def _piles(round: Any, layers: dict[Spot, int]) -> tuple[Pile | None, ...]:
    piles: list[Pile | None] = [None] * (len(COLOURS) * len(round["cards"]))
    for pile in round["piles"]:
        laid_by = tuple(layers[spot] for spot in spots_of(pile))
        piles[pile["pile"]] = Pile(CARDS[pile["top"]], laid_by, pile["turned"])
    return tuple(piles)
