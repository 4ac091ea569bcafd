"""A strategy that looks ahead: it guesses the hidden cards, and plays out each choice.

ligretto arena examples/search.py hard --rounds 100
ligretto bot examples/search.py http://127.0.0.1:8000 --seek
"""

import random

from ligretto import Round
from ligretto_client import legal_moves
from ligretto_client.types import Event, Game, Move

SAMPLES = 16
# How many moves each seat makes in one playing out.
HORIZON = 12
# Chance alone makes one choice look better, so the usual one is given this many points' start.
START = 1.0
# What winning the round is worth, in points.
WIN = 5


class Bot:
    def __init__(self) -> None:
        self.events: list[Event] = []

    def see(self, event: Event) -> None:
        if event["type"] == "round_started":
            self.events.clear()
        self.events.append(event)

    def choose(self, game: Game) -> Move | None:
        moves, you = legal_moves(game), game["you"] or 0
        if len(moves) > 1 and is_a_losing_call(moves[0], game) and random.random() < 0.98:
            moves = moves[1:]  # but not for ever, if no card comes
        if len(moves) < 2 or not is_from_the_hand(moves[0], game):
            return moves[0] if moves else None
        # A card from the hand is a point, but it may do more for a rival than for you.
        worths = [START * SAMPLES, 0.0]
        for _ in range(SAMPLES):
            # Both choices are played out on the same guess, so that its luck cancels.
            guess = Round.sample(game, self.events, seed=random.getrandbits(64))
            for index, move in enumerate([] if guess.result else moves[:2]):
                worths[index] += played_out(guess.after(you, move), you)
        return moves[worths.index(max(worths))]


def played_out(round: Round, you: int) -> float:
    """Everyone makes their first legal move, in turn. Returns your lead, and a prize for a win."""
    for seat in sorted(round.seats, key=lambda seat: seat == you) * HORIZON:
        if moves := round.legal_moves(seat):
            waits = moves[0]["type"] == "call" and is_a_losing_call(moves[0], round.game(seat))
            round = round.after(seat, moves[waits and len(moves) > 1])
    ahead = lead(round.game(you))
    return ahead + (WIN * ((ahead > 0) - (ahead < 0)) if round.result else 0)


def is_a_losing_call(move: Move, game: Game) -> bool:
    return move["type"] == "call" and lead(game) <= 0


def is_from_the_hand(move: Move, game: Game) -> bool:
    assert game["round"] is not None
    own = next(cards for cards in game["round"]["cards"] if cards["seat"] == game["you"])
    return move["type"] == "play" and move["card"] == own["discard_top"]


def lead(game: Game) -> int:
    """By how many points you would lead if the round ended now."""
    assert game["round"] is not None and game["you"] is not None
    points = {it["seat"]: it["played"] - 2 * it["stack_count"] for it in game["round"]["cards"]}
    return points.pop(game["you"]) - max(points.values())
