"""Guessing whose deck each card in the centre came from, where no event has said so."""

from collections import Counter
from collections.abc import Mapping, Set
from random import Random
from typing import Any

from games.engine.cards import CARDS, Card

# A card in the centre: its pile's position, and the card.
Spot = tuple[int, Card]

CONTRADICTION = "No deal gives this game with these events. Are they of one game, and unchanged?"
# One trade is enough to make a guess for two seats fair. More seats need several each.
TRADES_A_SEAT = 12


def spots_of(pile: Any) -> list[Spot]:
    """A pile's cards, from its 1 up to its top."""
    top = CARDS[pile["top"]]
    return [(pile["pile"], CARDS[f"{top.colour}{value}"]) for value in range(1, top.value + 1)]


def who_laid(
    round: Any, known: Mapping[Spot, int], held: Mapping[int, Set[Card]], chance: Random
) -> dict[Spot, int]:
    """The seat that laid each card. A seat has laid `played` cards, of one deck with its `held`."""
    spots = [spot for pile in round["piles"] for spot in spots_of(pile)]
    if not (unknown := [spot for spot in spots if spot not in known]):
        return dict(known)
    barred = {
        seat: {*its, *(c for (_, c), by in known.items() if by == seat)}
        for seat, its in held.items()
    }
    counted = Counter(known.values())
    room = {each["seat"]: each["played"] - counted[each["seat"]] for each in round["cards"]}
    guess = _Guess(barred, room)
    for _, card in unknown:
        if not guess.place(card, set()):
            raise ValueError(CONTRADICTION)
    for _ in range(1 if len(held) == 2 else TRADES_A_SEAT * len(held)):
        one, other = chance.sample(sorted(held), 2)
        guess.trade(one, other, chance)

    layers = dict(known)
    chance.shuffle(unknown)
    for spot in unknown:
        layers[spot] = seat = next(seat for seat, its in guess.laid.items() if spot[1] in its)
        guess.laid[seat].remove(spot[1])
    return layers


class _Guess:
    def __init__(self, barred: Mapping[int, Set[Card]], room: Mapping[int, int]) -> None:
        self._barred, self._room = barred, room
        self.laid: dict[int, list[Card]] = {seat: [] for seat in room}

    def _may_take(self, seat: int, card: Card) -> bool:
        return card not in self._barred[seat] and card not in self.laid[seat]

    def place(self, card: Card, tried: set[int]) -> bool:
        """Gives a card to a seat, which passes one of its own on if it has no room."""
        for seat, own in self.laid.items():
            if seat not in tried and self._may_take(seat, card):
                tried.add(seat)
                if len(own) < self._room[seat]:
                    own.append(card)
                    return True
                for index, other in enumerate(own):
                    if self.place(other, tried):
                        own[index] = card
                        return True
        return False

    def trade(self, one: int, other: int, chance: Random) -> None:
        """Deals afresh, between two seats, the cards that either could have laid."""
        ones = [card for card in self.laid[one] if self._may_take(other, card)]
        others = [card for card in self.laid[other] if self._may_take(one, card)]
        chance.shuffle(pool := ones + others)
        self.laid[one] = [it for it in self.laid[one] if it not in ones] + pool[: len(ones)]
        self.laid[other] = [it for it in self.laid[other] if it not in others] + pool[len(ones) :]
