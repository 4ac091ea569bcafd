import pytest

from games.engine.rules import Goal
from games.engine.scoring import Standing, after_round, match_is_over, scores, winners
from tests.support.notation import table_from


def test_a_card_in_the_centre_is_one_point_and_a_stack_card_minus_two():
    table = table_from("row: R5  stack: G1 G2 G3 G4  hand: B1  discard: B2")
    table = table.with_cards(0, table.seats[0]._replace(played=19))
    assert scores(table) == [(0, 19, 4, 11)]


def test_a_tied_round_is_a_win_for_each_and_a_seat_not_dealt_gets_nothing():
    table = table_from("stack: R1", "stack: R1", "stack: R1 R2")
    standings = after_round([Standing(seat, total=5) for seat in range(4)], scores(table))
    assert [(s.total, s.round_wins) for s in standings] == [(3, 1), (3, 1), (1, 0), (5, 0)]


@pytest.mark.parametrize(
    ("goal", "rounds", "over"),
    [
        (Goal("points", 20), 3, True),
        (Goal("points", 21), 3, False),
        (Goal("round_wins", 2), 3, True),
        (Goal("round_wins", 3), 3, False),
        (Goal("rounds", 3), 3, True),
        (Goal("rounds", 4), 3, False),
        (Goal("points", 1000), 49, False),
        (Goal("points", 1000), 50, True),
    ],
)
def test_when_a_goal_is_met(goal, rounds, over):
    assert match_is_over(goal, [Standing(0, 20, 1), Standing(1, 9, 2)], rounds) is over


def test_winners_by_each_goal_are_among_those_still_in():
    standings = [
        Standing(0, total=30, round_wins=1),
        Standing(1, total=30, round_wins=0),
        Standing(2, total=12, round_wins=2),
        Standing(3, total=11, round_wins=2),
        Standing(4, total=99, round_wins=5, left=True),
    ]
    assert winners(Goal("points", 30), standings) == winners(Goal("rounds", 5), standings) == [0, 1]
    assert winners(Goal("round_wins", 2), standings) == [2]
