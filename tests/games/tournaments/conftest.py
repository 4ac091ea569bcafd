import pytest

from games.tournaments.scheduler import Scheduler


@pytest.fixture
def wait(clock):
    """Time passes, with the clocks and the scheduler at work."""
    scheduler = Scheduler()

    def advance(seconds):
        for _ in range(max(1, seconds // 5)):
            clock.advance(min(seconds, 5))
            for chore in scheduler.due():
                chore()

    return advance
