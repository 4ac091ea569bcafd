"""Background jobs that no move waits for: ratings, account changes, notices and tallies."""

from collections import deque
from typing import Any

from django.dispatch import receiver

from games.actions import notices
from games.actions.locking import News
from games.actions.players import tell_games
from games.actions.ratings import rate_the_unrated
from games.actions.signals import committed
from games.history import tallies
from games.queries.notices import any_unsent
from ligretto_site.core.jobs import Job

# Games in which a round ended in this process. Any that is missed is tallied when it is read.
_to_be_tallied: deque[str] = deque(maxlen=1000)


@Job
def do_what_met_a_lock() -> float:
    is_left = [rate_the_unrated(), tell_games()]
    return 0.2 if any(is_left) else 1.0


@Job
def deliver_notices() -> float:
    if not any_unsent():
        return 1.0  # bounds the wait for notices queued by a process that has died
    notices.deliver()
    return 0


@receiver(notices.waiting)
def _nudge(**_: Any) -> None:
    deliver_notices.nudge()


@Job
def store_tallies() -> float:
    """Tallies ended rounds, at most one game a second, so that moves keep the CPU under load."""
    if _to_be_tallied:
        tallies.of_game(_to_be_tallied.popleft())
    return 1.0 if _to_be_tallied else 30.0


@receiver(committed)
def _note_ended_rounds(news: News, **_: Any) -> None:
    for game, events in news:
        if any(event["type"] == "round_ended" for event in events):
            _to_be_tallied.append(game.id)
