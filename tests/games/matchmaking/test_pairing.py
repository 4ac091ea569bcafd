from hypothesis import given
from hypothesis import strategies as st

from games.matchmaking.pairing import Seeker, tables


def seeker(user_id, rating=0, waited=0, players=2, wish="online", bots_after=None):
    return Seeker(user_id, wish, players, rating, waited, bots_after)


def seated(*seekers, apart=()):
    found = tables(seekers, set(map(frozenset, apart)))
    return [[each.user_id for each in table] for table in found]


def test_the_longest_waiter_gets_the_nearest_rating():
    assert seated(seeker(1, 5, waited=1), seeker(2, 0), seeker(3, 7)) == [[1, 3]]


def test_the_reach_widens_with_the_wait():
    assert seated(seeker(1, 30, waited=9), seeker(2)) == []
    assert seated(seeker(1, 30, waited=10), seeker(2)) == [[1, 2]]


def test_bots_fill_only_the_table_of_those_who_would_have_them():
    others = [seeker(2, players=4), seeker(3, players=4, bots_after=60)]
    assert seated(seeker(1, waited=4, players=4, bots_after=5), *others) == []
    assert seated(seeker(1, waited=5, players=4, bots_after=5), *others) == [[1, 3]]


@given(
    st.lists(
        st.tuples(st.integers(0, 9), st.integers(0, 3), st.integers(2, 4), st.booleans()),
        max_size=30,
    ),
    st.sets(st.frozensets(st.integers(0, 29), min_size=2, max_size=2)),
)
def test_nobody_is_seated_twice_or_with_a_misfit_and_no_full_table_is_left(wishes, apart):
    seekers = [seeker(user_id, *wish) for user_id, wish in enumerate(wishes)]
    found = list(tables(seekers, apart))
    everyone = [each for table in found for each in table]
    assert len(everyone) == len(set(everyone))
    for table in found:
        assert {(each.wish, each.players) for each in table} == {(table[0].wish, len(table))}
        assert not any(pair <= {each.user_id for each in table} for pair in apart)
    left = set(seekers) - {each for table in tables(seekers, ()) for each in table}
    for each in left:
        assert sum((o.wish, o.players) == (each.wish, each.players) for o in left) < each.players
