"""A bot chooses a move now and makes it a little later, so it can lose a race."""

from random import Random
from typing import NamedTuple

from games.bots.levels import Level
from games.bots.sight import Sight
from games.engine.moves import FLIP, Move

# A shuffled pass of threes shows a third of the hand. This many show any card 96 times in 100.
SHUFFLED_PASSES = 8


class Plan(NamedTuple):
    move: Move | None = None  # with none, the bot rests until the centre changes
    due: float = 0
    flips: int = 0  # since anything came of them
    cards_in_centre: int = 0


def next_plan(level: Level, sight: Sight, last: Plan, now: float, chance: Random) -> Plan:
    unchanged = last.cards_in_centre == sight.cards_in_centre and last.move in (FLIP, None)
    flips = last.flips + (last.move == FLIP) if unchanged else 0
    due = now + level.pace * chance.uniform(0.7, 1.3)
    return Plan(_choose(level, sight, flips, chance), due, flips, sight.cards_in_centre)


def _choose(level: Level, sight: Sight, flips: int, chance: Random) -> Move | None:
    moves = sight.chores() or level.judgement(sight, flips, chance)
    # After a fruitless search it makes any legal move: a round is not blocked while one is left.
    search = _flips_to_see_all(sight)
    if flips >= search:
        moves += sight.calls() + sight.stack_plays() + sight.refills() + sight.row_plays()
        moves += sight.stack_builds() + sight.discard_plays() + sight.discard_builds()
    if flips < 2 * search:
        moves.append(FLIP)
    return moves[0] if moves else None


def _flips_to_see_all(sight: Sight) -> int:
    if not sight.rules.shuffle_on_pickup:
        return sight.flips_a_pass
    # A search can begin in mid-pass, so it takes two to be sure of a whole one between shuffles.
    passes = 2 if sight.rules.hand_step == 1 else SHUFFLED_PASSES
    return passes * sight.flips_a_pass
