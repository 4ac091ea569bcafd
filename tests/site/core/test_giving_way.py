import pytest

from ligretto_site.core import giving_way


class Time:
    """Passes only with work, or with sleep."""

    def __init__(self):
        self.worked = self.slept = 0.0

    def thread_time(self):
        return self.worked

    def monotonic(self):
        return 1000 + self.worked + self.slept

    def sleep(self, seconds):
        self.slept += seconds


@pytest.fixture
def time(monkeypatch):
    monkeypatch.setattr(giving_way, "time", Time())
    monkeypatch.setattr(giving_way, "_thread", type("Thread", (), {})())
    monkeypatch.setattr(giving_way._Others, "seen_at", float("-inf"))
    return giving_way.time


def read_history(time):
    """Returns its rest, for each second of work."""
    with giving_way.giving_way():
        for _ in giving_way.in_spells(range(1000)):
            time.worked += 0.0001
    return time.slept / time.worked


def test_alone_it_does_not_rest(time):
    assert read_history(time) == 0


def test_with_others_about_it_rests_for_twice_as_long_as_it_works(time):
    with giving_way.right_of_way():
        pass
    assert read_history(time) == pytest.approx(2, rel=0.05)


def test_while_another_is_being_served_it_hardly_works_but_does_finish(time):
    with giving_way.right_of_way():
        assert read_history(time) == pytest.approx(10, rel=0.1)


def test_a_job_with_no_loop_pays_before_the_next_begins(time):
    with giving_way.right_of_way():
        pass
    for _ in range(2):
        with giving_way.giving_way():
            rested = time.slept
            time.worked += 0.05
    assert rested == pytest.approx(0.1)
