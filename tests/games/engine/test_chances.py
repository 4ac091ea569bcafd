"""Drawn positions. Each move takes 100 ms, and the round ends 100 ms after the last."""

from games.engine.chances import Step, chances
from games.engine.judge import judge, without
from games.engine.moves import parse_move
from games.engine.rules import Rules
from tests.support.notation import move_json, table_from

RULES = Rules(hand_step=1, row_building=True)
# It never has a chance, but keeps the round from being blocked.
IDLE = "row: Y9 -  stack: Y8"


def found(table, *moves, rules=RULES):
    steps = [Step(0, 0, table)]
    for seq, (seat, text) in enumerate(moves, start=1):
        if text == "leave":
            table, move = without(rules, table, seat), None
        else:
            table, move = judge(rules, table, seat, parse_move(move_json(text)))
        steps.append(Step(seq, 100 * seq, table, seat, move))
    steps.append(Step(len(steps), 100 * len(steps), table))
    return [(c.seat, c.card, c.from_seq, c.ms, c.because or "taken") for c in chances(steps)]


def test_one_card_takes_the_place_and_the_other_is_beaten():
    table = table_from("row: R2 R3", "hand: R2", IDLE, piles="R1")
    assert found(table, (1, "flip"), (0, "play R2")) == [
        (0, "R2", 0, 200, "taken"),
        (1, "R2", 1, 100, "beaten"),
        (0, "R3", 2, 100, "round_ended"),
    ]


def test_a_card_that_still_fits_another_pile_keeps_its_chance():
    table = table_from("row: R2", "row: R2", IDLE, piles="R1 R1")
    assert found(table, (0, "play R2"), (1, "play R2"))[1] == (1, "R2", 0, 200, "taken")


def test_a_flip_covers_a_card_and_the_next_pass_is_a_new_chance():
    table = table_from("hand: G1 B9", IDLE)
    assert found(table, *[(0, "flip")] * 3, (0, "play G1")) == [
        (0, "G1", 1, 100, "covered"),
        (0, "G1", 3, 100, "taken"),
    ]


def test_a_card_that_goes_from_the_stack_to_the_row_keeps_its_chance():
    table = table_from("row: -  stack: G1 B9", IDLE)
    assert found(table, (0, "refill"), (0, "play G1")) == [(0, "G1", 0, 200, "taken")]


def test_building_on_a_card_covers_it():
    table = table_from("row: R5  stack: G4 B9", IDLE, piles="R4")
    assert found(table, (0, "build G4 slot 0")) == [(0, "R5", 0, 100, "covered")]


def test_a_face_down_card_has_no_chance_until_it_is_revealed():
    table = table_from("stack: G1 G2 B9", IDLE)
    moves = (0, "play G1"), (1, "refill"), (0, "reveal"), (0, "play G2")
    table = table.with_cards(1, table.seats[1]._replace(hand=table.seats[0].stack[:1]))
    assert found(table, *moves, rules=RULES._replace(manual_reveal=True))[1] == (
        0,
        "G2",
        3,
        100,
        "taken",
    )


def test_a_seat_that_has_left_has_no_more_chances():
    table = table_from("row: R1 G2", "row: G1", IDLE)
    assert found(table, (0, "leave"), (1, "play G1")) == [
        (0, "R1", 0, 100, "round_ended"),
        (1, "G1", 0, 200, "taken"),
    ]
