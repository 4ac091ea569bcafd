import random
from itertools import product
from random import Random

import pytest

from games.bots.levels import LEVELS, Level
from games.bots.planning import Plan, next_plan
from games.bots.sight import Sight
from games.engine.judge import judge
from games.engine.moves import FLIP
from games.engine.rules import PRESETS, Goal, Rules
from games.engine.view import table_view
from ligretto import Round, deals, tally, workers
from ligretto.simulation import Simulation
from ligretto.strategy import Strategy
from tests.support.notation import table_from

HARD = LEVELS["hard"]


def hard_move(table, rules=PRESETS["tabletop"], flips=0):
    sight = Sight(rules, table_view(table), 0)
    last = Plan(flips=flips, cards_in_centre=sight.cards_in_centre)
    return str(next_plan(HARD, sight, last, 0, Random(0)).move)


def test_hard_empties_its_stack_before_all_else():
    assert hard_move(table_from("row: G1  stack: R1  discard: B1", "stack: Y9")) == "play R1"


def test_hard_builds_its_stack_onto_its_row():
    table = table_from("row: G9 B7  stack: R6", "stack: Y9")
    assert hard_move(table, Rules(row_building=True)) == "build R6 slot 1"


def test_hard_does_not_open_a_pile_for_a_rivals_stack_until_it_has_nothing_else():
    own = "row: G9  stack: G8  discard: R1  hand: B5"
    assert hard_move(table_from(own, "stack: B2")) == "play R1"
    assert hard_move(table_from(own, "stack: R2")) == "flip"
    assert hard_move(table_from(own, "stack: R2"), flips=1) == "play R1"


def test_hard_calls_when_ahead_and_plays_on_when_behind():
    table = table_from("row: G9  hand: B5", "stack: Y9")
    assert hard_move(table) == "call"
    assert hard_move(table.with_cards(1, table.seats[1]._replace(played=9))) == "flip"


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_bring_a_round_to_its_end_under_every_option(preset):
    random.seed(1)  # the levels draw from it, as any strategy may
    for number, (building, step, shuffle) in enumerate(
        product([False, True], [1, 3], [False, True])
    ):
        rules = PRESETS[preset]._replace(
            row_building=building, hand_step=step, shuffle_on_pickup=shuffle
        )
        for levels in ("easy easy", "medium hard", "hard hard easy"):
            seated = [Strategy(name).load().sit() for name in levels.split()]
            chance = Random(number)
            dealt = Round.deal(len(seated), preset, rules.as_json(), chance.randbytes(32))
            simulation = Simulation(dealt, seated, [0.1] * len(seated), chance)
            simulation.play()
            assert simulation.round.result["reason"] in ("called", "blocked")


@pytest.mark.parametrize("shuffle", [False, True])
def test_a_bot_that_flips_one_by_one_sees_its_whole_hand_before_it_rests(shuffle):
    rules = Rules(hand_step=1, shuffle_on_pickup=shuffle)
    overlooks_all = Level(lambda *_: [], 1)
    dealt = table_from("row: G9  stack: G8  discard: B5 B6 B7  hand: B8 R1 B9", "stack: Y9")
    for seed in range(40):
        table, plan = dealt._replace(seed=seed.to_bytes(32)), Plan()
        while True:
            plan = next_plan(overlooks_all, Sight(rules, table_view(table), 0), plan, 0, Random(0))
            if plan.move != FLIP:
                break
            table, _ = judge(rules, table, 0, FLIP)
        assert str(plan.move) == "play R1"


def test_hard_takes_the_place_that_a_rivals_card_was_near_and_helps_its_own():
    own = "row: G9  stack: G8  discard: R3  hand: B5"
    assert hard_move(table_from(own, "row: R5  stack: R6", piles="R2")) == "flip"
    assert hard_move(table_from(own, "row: R5 R3  stack: R6", piles="R2")) == "play R3"
    assert (
        hard_move(table_from(own.replace("G9", "R4"), "row: R5  stack: R6", piles="R2"))
        == "play R3"
    )


def test_hard_does_not_end_a_round_that_it_would_lose():
    table = table_from("row: G9  stack: R1  hand: B5", "stack: Y9")
    assert hard_move(table, PRESETS["online"]) == "play R1"
    assert (
        hard_move(table.with_cards(1, table.seats[1]._replace(played=9)), PRESETS["online"])
        == "flip"
    )


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_lower_levels_usually_see_their_rows(level):
    sight = Sight(
        PRESETS["online"], table_view(table_from("row: R1  stack: G8  hand: B5", "stack: Y9")), 0
    )
    moves = [str(next_plan(LEVELS[level], sight, Plan(), 0, Random(n)).move) for n in range(100)]
    assert 50 <= moves.count("play R1") < 100


@pytest.mark.parametrize(
    ("levels", "paces"), [("medium easy", (1.2, 2.5)), ("hard medium", (1, 1))]
)
def test_each_level_beats_the_one_below(levels, paces):
    contest = deals.Contest(
        levels.split(), paces, PRESETS["online"]._replace(goal=Goal("rounds", 1))
    )
    better, _ = tally.standings(contest.strategies, list(workers.play(contest, 36, cores=1)))
    assert better.share_won > 0.55
