from itertools import product
from random import Random

import pytest

from games.bots.levels import LEVELS
from games.bots.planning import Plan, next_plan
from games.bots.sight import Sight
from games.bots.simulation import play_round, share_won
from games.engine.rules import PRESETS, Rules
from games.engine.view import table_view
from tests.support.notation import table_from

EASY, MEDIUM, HARD = LEVELS.values()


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
    for number, (building, step, shuffle) in enumerate(
        product([False, True], [1, 3], [False, True])
    ):
        rules = PRESETS[preset]._replace(
            row_building=building, hand_step=step, shuffle_on_pickup=shuffle
        )
        for levels in ([EASY, EASY], [MEDIUM, HARD], [HARD, HARD, EASY]):
            assert play_round(rules, levels, Random(number)).ending.reason in ("called", "blocked")


def test_each_level_beats_the_one_below():
    online = PRESETS["online"]
    assert share_won(online, MEDIUM, EASY, rounds=30) >= 0.75
    assert share_won(online, HARD, MEDIUM, rounds=30) >= 0.75
    assert share_won(online, HARD._replace(pace=EASY.pace), EASY, rounds=30) >= 0.6
