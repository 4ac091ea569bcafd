import pytest

from games.engine.errors import Malformed, Refusal
from games.engine.judge import judge
from games.engine.moves import Move, parse_move
from games.engine.rules import PRESETS, Rules
from games.engine.view import cards_view, table_view
from tests.support.notation import move_json, table_from

TABLETOP, ONLINE = PRESETS["tabletop"], PRESETS["online"]
BUILDING = Rules(row_building=True)
# Can always play, so the round is never blocked.
ONLOOKER = "row: Y1  stack: Y9"


def after(table, *moves, seat=0, rules=TABLETOP):
    for move in moves:
        table, _ = judge(rules, table, seat, parse_move(move_json(move)))
    return table


def made(table, move):
    return str(judge(TABLETOP, table, 0, parse_move(move_json(move)))[1])


def refusal(table, move, seat=0, rules=TABLETOP):
    with pytest.raises(Refusal) as raised:
        after(table, move, seat=seat, rules=rules)
    refused = raised.value
    return refused.code if refused.by is None else (refused.code, refused.by)


def test_a_one_takes_the_lowest_free_position_or_the_one_named():
    table = table_from("row: R1", ONLOOKER, piles="G1 - B1")
    assert made(table, "play R1") == "play R1 pile 1"
    assert made(table, "play R1 pile 7") == "play R1 pile 7"


@pytest.mark.parametrize("place", ["row: G5/R2", "stack: R2 G5", "discard: G5 R2"])
def test_the_top_of_a_slot_the_stack_or_the_discard_can_be_played(place):
    table = table_from(place, ONLOOKER, piles="R1 G4")
    assert refusal(table, "play G5") == "card_not_available"
    table = after(table, "play R2", "play G5")
    assert [pile["top"] for pile in table_view(table)["piles"]] == ["R2", "G5"]
    assert table.seats[0].played == 2


def test_a_card_in_the_hand_is_not_available():
    assert refusal(table_from("hand: R1", ONLOOKER), "play R1") == "card_not_available"


@pytest.mark.parametrize("move", ["play R2", "play R2 pile 0"])
def test_the_slower_of_two_red_twos_is_too_late(move):
    table = after(table_from("row: R2 G1", "row: R2", piles="R1"), "play R2", seat=1)
    assert refusal(table, move) == ("too_late", 1)


def test_too_late_names_who_laid_that_value_not_who_laid_the_top():
    table = table_from("row: R2 G1", "row: R2", "row: R3", piles="R1")
    table = after(after(table, "play R2", seat=1), "play R3", seat=2)
    assert refusal(table, "play R2 pile 0") == ("too_late", 1)
    assert refusal(table, "play R2") == "does_not_fit"


def test_a_one_on_a_taken_position_is_too_late_whatever_its_colour():
    table = after(table_from("row: R1", "row: B1"), "play B1", seat=1)
    assert refusal(table, "play R1 pile 0") == ("too_late", 1)


@pytest.mark.parametrize(
    "move", ["play R3", "play R3 pile 0", "play R3 pile 1", "play R3 pile 2", "play B1 pile 8"]
)
def test_any_other_misfit_does_not_fit(move):
    assert refusal(table_from("row: R3 B1", ONLOOKER, piles="R1 G5"), move) == "does_not_fit"


def test_refill_takes_the_lowest_empty_slot_or_the_one_named():
    table = table_from("row: R5 - -  stack: G7 G8", ONLOOKER)
    assert made(table, "refill") == "refill G7 slot 1"
    assert cards_view(after(table, "refill slot 2"), 0)["row"] == [["R5"], [], ["G7"]]
    assert refusal(table, "refill slot 0") == refusal(table, "refill slot 3") == "no_free_slot"


def test_refill_needs_a_card_before_it_needs_a_slot():
    assert refusal(table_from("row: R5", ONLOOKER), "refill") == "card_not_available"
    assert refusal(table_from("row: R5  stack: G7", ONLOOKER), "refill") == "no_free_slot"


def test_build_goes_one_lower_in_another_colour():
    table = table_from("row: B7 Y7 - R8 G6  stack: Y6 G2  discard: R5", ONLOOKER)
    built = after(table, "build Y6 slot 0", "build R5 slot 0", rules=BUILDING)
    assert cards_view(built, 0)["row"][0] == ["B7", "Y6", "R5"]
    for slot in (1, 2, 3, 5):
        assert refusal(table, f"build Y6 slot {slot}", rules=BUILDING) == "does_not_fit"
    assert refusal(table, "build G6 slot 0", rules=BUILDING) == "card_not_available"


def test_flip_turns_three_then_what_remains_then_picks_up_bottom_card_first():
    table = table_from("hand: R2 R3 R4 R5", ONLOOKER)
    tops = [after(table, *["flip"] * count).seats[0].discard_top for count in (1, 2, 3)]
    assert tops == ["R4", "R5", "R4"]
    assert after(table, "flip", rules=Rules(hand_step=1)).seats[0].discard == ("R2",)
    assert refusal(table_from("row: R5", ONLOOKER), "flip") == "nothing_to_flip"


def test_a_shuffled_pickup_matches_the_test_vector():
    table = table_from("discard: R1 G2 B3 Y4 R5", ONLOOKER)
    cards = after(table, "flip", rules=Rules(shuffle_on_pickup=True)).seats[0]
    assert " ".join(cards.discard + cards.hand) == "Y4 G2 B3 R5 R1"


def test_the_next_stack_card_stays_hidden_until_revealed():
    table = table_from("row: -  stack: R1 R2 R3", ONLOOKER)
    assert refusal(table, "reveal", rules=ONLINE) == "nothing_to_reveal"
    table = after(table, "play R1", rules=ONLINE)
    assert cards_view(table, 0)["stack_top"] is None
    assert refusal(table, "play R2", rules=ONLINE) == "card_not_available"
    assert refusal(table, "refill", rules=ONLINE) == "card_not_available"
    assert cards_view(after(table, "reveal", rules=ONLINE), 0)["stack_top"] == "R2"


def test_a_ten_turns_its_pile_at_once_or_is_owed_a_turn_over():
    table = table_from("row: R10  stack: G5  hand: G6", ONLOOKER, piles="R9")
    assert after(table, "play R10").piles[0].turned
    assert refusal(table, "turn_over", rules=ONLINE) == "nothing_to_turn_over"

    table = after(table, "play R10", rules=ONLINE)
    assert not table.piles[0].turned
    assert refusal(table, "flip", rules=ONLINE) == "must_turn_over"
    assert refusal(table, "build G5 slot 0", rules=ONLINE) == "not_in_rules"
    assert refusal(table, "turn_over", seat=1, rules=ONLINE) == "nothing_to_turn_over"
    assert after(table, "turn_over", "flip", rules=ONLINE).piles[0].turned


@pytest.mark.parametrize("move", ["build R1 slot 0", "reveal", "turn_over"])
def test_a_move_without_its_option_is_not_in_the_rules(move):
    table = table_from("stack: R1", ONLOOKER)
    assert refusal(table, move) == "not_in_rules"
    assert refusal(table.ended("aborted"), move) == "round_over"


def test_a_player_with_an_empty_stack_may_play_on_and_call_later():
    table = table_from("row: R2  stack: R1", ONLOOKER)
    assert refusal(table, "call") == "stack_not_empty"
    assert after(table, "play R1", "play R2").ending is None
    assert after(table, "play R1", "play R2", "call").ending == ("called", 0)


@pytest.mark.parametrize("move", ["play R1", "refill"])
def test_auto_call_ends_the_round_however_the_stack_is_emptied(move):
    table = table_from("row: -  stack: R1", "row: G9")
    assert after(table, move, rules=ONLINE).ending == ("called", 0)


def test_the_last_playable_card_blocks_the_round():
    assert after(table_from("stack: R1 R5", "row: G9"), "play R1").ending == ("blocked", None)


def test_a_flip_that_buries_the_last_playable_card_for_good_blocks_the_round():
    table = table_from("discard: R1  hand: G5 G6 G7", "row: G9")
    assert after(table, "flip").ending == ("blocked", None)


def test_moves_are_read_in_either_case_with_spaces():
    assert parse_move({"type": " PLAY ", "card": " r10 "}) == Move("play", "R10")


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ([], "move"),
        ({}, "type"),
        ({"type": ["flip"]}, "type"),
        ({"type": "flip", "card": "R1"}, "card"),
        ({"type": "play"}, "card"),
        ({"type": "play", "card": "R11"}, "card"),
        ({"type": "play", "card": "R1", "pile": True}, "pile"),
        ({"type": "play", "card": "R1", "pile": -1}, "pile"),
        ({"type": "build", "card": "R1", "slot": None}, "slot"),
        ({"type": "refill", "slot": "0"}, "slot"),
    ],
)
def test_a_malformed_move_names_its_field(sent, field):
    with pytest.raises(Malformed) as raised:
        parse_move(sent)
    assert raised.value.field == field
