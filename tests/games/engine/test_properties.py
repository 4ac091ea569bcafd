"""What holds for every round, whatever is played."""

import json
import random
import re
from contextlib import suppress
from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.blocking import is_blocked
from games.engine.cards import CARDS, DECK
from games.engine.deal import deal, shuffled_decks
from games.engine.errors import Refusal
from games.engine.judge import judge
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.saving import dump_table, load_table
from games.engine.view import cards_view

any_rules = st.builds(
    Rules,
    row_size=st.sampled_from([3, 4, 5]),
    row_building=st.booleans(),
    hand_step=st.sampled_from([1, 3]),
    shuffle_on_pickup=st.booleans(),
    manual_reveal=st.booleans(),
    manual_turn_over=st.booleans(),
    auto_call=st.booleans(),
)
seeds = st.binary(min_size=32, max_size=32)


def progress_moves(cards):
    loose = [card for card in (cards.stack_top, cards.discard_top) if card]
    yield from (Move("play", card) for card in loose + cards.row_tops)
    yield Move("refill")
    yield from (Move("build", card, slot=slot) for card in loose for slot in range(len(cards.row)))


def tables_of_a_round(rules, players, seed):
    chance = random.Random(seed)
    decks = shuffled_decks(rules, rules.row_size, seed, range(players))
    table = deal(rules, rules.row_size, seed, decks)
    for _ in range(600):
        yield table
        if table.ending:
            return
        seat = chance.randrange(players)
        eager = list(progress_moves(table.seats[seat])) if chance.random() < 0.9 else []
        for move in [Move("turn_over"), Move("call"), *eager, Move("reveal"), Move("flip")]:
            with suppress(Refusal):
                table, _ = judge(rules, table, seat, move)
                break


@settings(max_examples=25)
@given(any_rules, st.integers(2, 12), seeds)
def test_cards_are_conserved(rules, players, seed):
    for table in tables_of_a_round(rules, players, seed):
        for seat, cards in table.seats.items():
            centre = [
                CARDS[f"{pile.top.colour}{value}"]
                for pile in filter(None, table.piles)
                for value, owner in enumerate(pile.laid_by, start=1)
                if owner == seat
            ]
            held = sum(cards.row, ()) + cards.stack + cards.hand + cards.discard
            assert sorted([*centre, *held]) == sorted(DECK)
            assert cards.played == len(centre)


@settings(max_examples=15)
@given(any_rules, st.integers(2, 4), seeds)
def test_a_table_is_saved_whole_and_its_view_hides_what_is_hidden(rules, players, seed):
    for table in tables_of_a_round(rules, players, seed):
        assert load_table(json.loads(json.dumps(dump_table(table)))) == table
        cards = table.seats[0]
        hidden = {*cards.hand, *cards.discard[:-1], *cards.stack[cards.face_up :]}
        assert hidden.isdisjoint(re.findall(r"[RGBY]\d+", json.dumps(cards_view(table, 0))))


@settings(max_examples=15)
@given(any_rules, seeds)
def test_a_refusal_changes_nothing_and_is_the_same_for_every_hidden_card(rules, seed):
    for table in list(tables_of_a_round(rules, 2, seed))[:-1:10]:
        before, cards, codes = deepcopy(dump_table(table)), table.seats[0], set()
        for card in {*DECK} - {cards.stack_top, cards.discard_top, *cards.row_tops}:
            try:
                judge(rules, table, 0, Move("play", card))
                codes.add("accepted")
            except Refusal as refusal:
                codes.add(refusal.code)
        assert codes in ({"card_not_available"}, {"must_turn_over"})
        assert dump_table(table) == before


def can_get_on_by_trying(rules, table, seat):
    """Brute force: flip, reveal and turn over, trying every other move at each step."""
    flips = 1500 if rules.shuffle_on_pickup else 70
    for move in [Move("turn_over"), Move("reveal"), *[Move("flip")] * (flips + 1)]:
        for attempt in progress_moves(table.seats[seat]):
            with suppress(Refusal):
                judge(rules, table._replace(ending=None), seat, attempt)
                return True
        with suppress(Refusal):
            table, _ = judge(rules, table._replace(ending=None), seat, move)
    return False


def test_blocked_agrees_with_a_brute_force_search():
    verdicts = set()

    @settings(max_examples=30)
    @given(any_rules, seeds)
    def check(rules, seed):
        tables = list(tables_of_a_round(rules, 2, seed))
        for table in tables[::40] + tables[-3:]:
            # One seat at a time, since a seat is stuck far more often than a table is.
            for seat in (0, 1):
                stuck = is_blocked(rules, table._replace(left=frozenset({1 - seat})))
                assert stuck is not can_get_on_by_trying(rules, table, seat)
                verdicts.add(stuck)

    check()
    assert verdicts == {True, False}
