"""What a bot can work out from the public view, as any player could."""

from functools import cached_property

from games.engine.cards import CARDS, NEXT_UP, ONES, Card, builds_on
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.scoring import STACK_PENALTY
from games.engine.view import CardsAndPiles, CardsView


def points(cards: CardsView) -> int:
    return cards["played"] - STACK_PENALTY * cards["stack_count"]


def row_tops(cards: CardsView) -> list[Card]:
    return [slot[-1] for slot in cards["row"] if slot]


class Sight:
    def __init__(self, rules: Rules, view: CardsAndPiles, seat: int) -> None:
        self.rules = rules
        self.view = view
        self.own = next(cards for cards in view["cards"] if cards["seat"] == seat)
        self.rivals = [cards for cards in view["cards"] if cards["seat"] != seat]

    @cached_property
    def wanted(self) -> frozenset[Card]:
        return ONES | {NEXT_UP[p["top"]] for p in self.view["piles"] if p["top"] in NEXT_UP}

    @property
    def cards_in_centre(self) -> int:
        return sum(cards["played"] for cards in self.view["cards"])

    @property
    def flips_a_pass(self) -> int:
        return -(-(self.own["hand_count"] + self.own["discard_count"]) // self.rules.hand_step)

    @property
    def lead(self) -> int:
        """By how many points this seat would lead if the round ended now."""
        return points(self.own) - max(map(points, self.rivals))

    def chores(self) -> list[Move]:
        if self.own["owes_turn_over"] is not None:
            return [Move("turn_over")]
        return [Move("reveal")] if self.own["stack_count"] and not self.own["stack_top"] else []

    def calls(self) -> list[Move]:
        return [] if self.own["stack_count"] else [Move("call")]

    def refills(self) -> list[Move]:
        return [Move("refill")] if self.own["stack_top"] and [] in self.own["row"] else []

    def stack_plays(self) -> list[Move]:
        return self._plays([self.own["stack_top"]])

    def row_plays(self) -> list[Move]:
        return self._plays([*row_tops(self.own)])

    def discard_plays(self) -> list[Move]:
        return self._plays([self.own["discard_top"]])

    def stack_builds(self) -> list[Move]:
        return self._builds(self.own["stack_top"])

    def discard_builds(self) -> list[Move]:
        return self._builds(self.own["discard_top"])

    def _plays(self, cards: list[Card | None]) -> list[Move]:
        return [Move("play", card) for card in cards if card in self.wanted]

    def _builds(self, card: Card | None) -> list[Move]:
        if card is None or not self.rules.row_building:
            return []
        return [
            Move("build", card, slot=number)
            for number, slot in enumerate(self.own["row"])
            if slot and builds_on(CARDS[card], CARDS[slot[-1]])
        ]
