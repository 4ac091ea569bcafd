import pytest

from games.engine.levelling import hold, level, round_trip


@pytest.mark.parametrize(
    ("round_trips", "level_ms", "holds"),
    [
        ([20, 170], 300, [150, 0]),
        ([20, 170], 150, [130, 0]),
        ([20, 170], 0, [0, 0]),
        ([20, 60, None], 150, [40, 0, 60]),
        ([None, None], 150, [0, 0]),
        ([20, 5000], 300, [280, 0]),
    ],
)
def test_each_seat_is_held_for_what_it_gains(round_trips, level_ms, holds):
    assert [hold(each, level(round_trips, level_ms)) for each in round_trips] == holds


def test_a_burst_of_delay_buys_nothing_but_a_lasting_one_counts():
    assert round_trip([]) is None
    assert round_trip([20.4, 300, 300, 300, 300]) == 20
    assert round_trip([20.4, 300, 300, 290, 300, 300]) == 290
