"""Rounds between bots on the engine alone, in simulated time."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from games.bots.levels import Level
from games.bots.planning import Plan, next_plan
from games.bots.sight import Sight
from games.engine.deal import deal, shuffled_decks
from games.engine.errors import Refusal
from games.engine.judge import judge
from games.engine.rules import Rules
from games.engine.scoring import scores
from games.engine.table import Table
from games.engine.view import table_view


def play_round(rules: Rules, levels: Sequence[Level], chance: Random) -> Table:
    seed, seats, row_size = (
        chance.randbytes(32),
        range(len(levels)),
        rules.row_size_for(len(levels)),
    )
    table = deal(rules, row_size, seed, shuffled_decks(rules, row_size, seed, seats))
    plans, now, mover = [Plan() for _ in seats], 0.0, None
    while table.ending is None:
        view = table_view(table)
        for seat in seats:
            if seat == mover or plans[seat].move is None:
                sight = Sight(rules, view, seat)
                plans[seat] = next_plan(levels[seat], sight, plans[seat], now, chance)
        planned = [(plan.due, seat, plan.move) for seat, plan in enumerate(plans) if plan.move]
        if not planned:
            return table.ended("timeout")
        now, mover, move = min(planned)
        with suppress(Refusal):
            table, _ = judge(rules, table, mover, move)
    return table


def share_won(rules: Rules, level: Level, rival: Level, rounds: int) -> float:
    """Of seeded two-seat rounds. A tie is not a win."""
    won = 0
    for number in range(rounds):
        own, other = scores(play_round(rules, [level, rival], Random(number)))
        won += own.points > other.points
    return won / rounds
