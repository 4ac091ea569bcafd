import pytest

from games.tournaments.steward import Steward


@pytest.fixture
def wait(clock):
    """Time passes, with the clocks and the steward at work."""
    steward = Steward()

    def advance(seconds):
        for _ in range(max(1, seconds // 5)):
            clock.advance(min(seconds, 5))
            for chore in steward.due():
                chore()

    return advance
