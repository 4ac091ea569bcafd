import pytest

from games.engine.cards import DECK
from games.engine.deal import deal, shuffled_decks
from games.engine.rules import Rules
from games.engine.shuffle import commitment, shuffled
from tests.support.notation import SEED


def test_the_deal_matches_the_test_vectors():
    decks = shuffled_decks(Rules(), 5, SEED, [0, 1])
    assert commitment(SEED) == "ec4916dd28fc4c10d78e287ca5d9cc51ee1ae73cbfde08c6b37324cbfaac8bc5"
    assert " ".join(decks[0]) == (
        "G2 G10 G6 Y3 Y10 Y6 R2 B6 R9 G7 Y5 Y7 G9 R10 B5 R4 R7 B4 R3 Y2 "
        "G3 G5 B1 B8 B3 R8 G4 G1 R6 Y4 Y8 B10 B9 G8 B2 Y1 R1 R5 B7 Y9"
    )
    assert " ".join(decks[1]) == (
        "B6 B1 Y8 G8 Y1 R9 B5 G4 R4 B3 B7 G2 Y10 Y3 Y5 Y9 G10 R3 R6 G3 "
        "B8 Y7 G9 R7 B10 R2 G1 R8 B9 R5 Y6 Y4 Y2 R10 G6 G7 B4 G5 B2 R1"
    )


def test_a_blocked_deal_takes_the_next_attempt():
    seed = bytes(31) + b"\x21"
    first_attempt = {seat: shuffled(DECK, seed, f"deal:0:{seat}") for seat in (0, 1)}
    assert deal(Rules(), 5, seed, first_attempt).ending == ("blocked", None)
    assert " ".join(shuffled_decks(Rules(), 5, seed, [0, 1])[0][:6]) == "G5 G3 Y4 R1 B7 G9"


def test_a_deck_is_dealt_row_then_stack_then_hand():
    table = deal(Rules(), 4, SEED, {0: DECK, 2: DECK, 3: DECK})
    cards = table.seats[2]
    assert cards.row == (("R1",), ("R2",), ("R3",), ("R4",))
    assert (cards.stack_top, cards.stack[-1], cards.hand[0]) == ("R5", "G4", "G5")
    assert (len(cards.hand), len(table.piles)) == (26, 12)


@pytest.mark.parametrize(("players", "size"), [(2, 5), (3, 4), (4, 3), (12, 3)])
def test_the_row_is_longer_with_few_players(players, size):
    assert Rules().row_size_for(players) == size
    assert Rules(row_size=4).row_size_for(players) == 4
