"""Due work that no move waits for."""

from typing import Any

from django.dispatch import receiver

from games.actions import notices
from games.actions.players import tell_games
from games.actions.ratings import rate_the_unrated
from games.actions.tidying import tidy_up
from games.notices import any_unsent
from ligretto_site.core import jobs, threads

tidying = jobs.hourly(tidy_up)


@jobs.Job
async def do_what_met_a_lock() -> float:
    is_left = [await threads.jobs.run(chore) for chore in (rate_the_unrated, tell_games)]
    return 0.2 if any(is_left) else 1.0


@jobs.Job
async def deliver_notices() -> float:
    if not await threads.jobs.run(any_unsent):
        return 1.0  # bounds the wait for those of a process that has died
    await threads.writes.run(notices.deliver)
    return 0


@receiver(notices.waiting)
def _nudge(**_: Any) -> None:
    deliver_notices.nudge()
