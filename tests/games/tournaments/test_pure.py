from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.standings import Finish, Placing, standings
from games.tournaments.pairing import pair
from tests.load.seating import pairs_that_meet_again, tables_of_an_evening


def game(*points):
    return [Finish(player, (1, total), total) for player, total in points]


def test_a_score_is_the_share_of_opponents_beaten_and_points_break_ties():
    results = [game((1, 9), (2, 5), (3, 5)), game((4, 2), (5, 1)), game((6, 2), (7, 1))]
    assert [(each.player, each.rank, each.score) for each in standings([8], results)] == [
        *((1, 1, 1), (4, 2, 1), (6, 2, 1)),
        *((2, 4, Fraction(1, 4)), (3, 4, Fraction(1, 4))),
        *((5, 6, 0), (7, 6, 0), (8, 8, 0)),
    ]


@given(
    st.lists(st.dictionaries(st.integers(0, 9), st.integers(-3, 3), min_size=2), max_size=6),
    st.randoms(),
)
def test_each_game_gives_out_half_a_point_a_seat_whatever_the_order(games, chance):
    results = [game(*each.items()) for each in games]
    table = standings([], results)
    assert sum(each.score for each in table) == Fraction(sum(map(len, games)), 2)
    assert all(0 <= each.score <= each.games for each in table)
    assert standings([], chance.sample(results, len(results))) == table


@settings(max_examples=60)
@given(st.integers(2, 256), st.integers(2, 12), st.text(max_size=3))
def test_everyone_sits_once_at_tables_that_differ_by_one_at_most(players, size, seed):
    ranked, earlier = [Placing(player, rank=1) for player in range(players)], []
    for _ in range(2):
        tables = pair(ranked, size, earlier, seed)
        assert tables == pair(ranked[::-1], size, earlier, seed)
        assert sorted(player for table in tables for player in table) == list(range(players))
        sizes = set(map(len, tables))
        assert 2 <= min(sizes) >= max(sizes) - 1 and max(sizes) <= max(size, 3)
        earlier += tables


def test_the_first_heat_is_drawn_and_later_ones_seat_like_scores_together():
    equals = [Placing(player, rank=1) for player in range(8)]
    assert pair(equals, 4, [], "a") != pair(equals, 4, [], "b")
    ranked = [Placing(player, rank=player + 1) for player in range(8)]
    assert pair(ranked, 4, [], "a") == [[0, 1, 2, 3], [4, 5, 6, 7]]
    assert pair(ranked, 2, [[0, 1]], "a")[2:] == [[4, 5], [6, 7]]
    assert [0, 1] not in map(sorted, pair(ranked, 2, [[0, 1]], "a"))


def test_few_pairs_meet_twice():
    assert (
        pairs_that_meet_again(evenings=20) < pairs_that_meet_again(evenings=20, at_random=True) / 3
    )


@pytest.mark.parametrize(("players", "size"), [(4, 2), (7, 2), (9, 3), (11, 3), (16, 4), (19, 4)])
def test_a_small_field_has_no_repeat_in_three_heats(players, size):
    for seed in range(30):
        tables = tables_of_an_evening(Random(seed), players, size)
        pairs = [both for table in tables for both in combinations(sorted(table), 2)]
        assert len(pairs) == len(set(pairs)), seed


@pytest.mark.parametrize(("players", "size", "odd"), [(9, 2, 3), (7, 2, 3), (15, 4, 3), (41, 2, 3)])
def test_nobody_always_gets_the_odd_table(players, size, odd):
    for seed in range(20):
        tables = tables_of_an_evening(Random(seed), players, size)
        turns = Counter(player for table in tables if len(table) == odd for player in table)
        assert max(turns.values()) < 3, seed
