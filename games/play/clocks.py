"""Running out games' clocks, in every server process. What is due is kept in the database."""

import logging
from datetime import UTC, datetime, timedelta

from django.db import OperationalError
from django.utils import timezone

from games import queries
from games.actions import clocks
from games.actions.postponing import put_off
from ligretto_site.core import threads
from ligretto_site.core.database.locks import is_lock_refusal
from ligretto_site.core.jobs import Job

logger = logging.getLogger(__name__)

# No clock is shorter than this, so each is seen before it runs out.
LONGEST_NAP = timedelta(seconds=1)
# If the database, a game's row or this process is stuck for longer than this, nobody could move.
OUTAGE = timedelta(seconds=1)


class Timekeeper:
    def __init__(self) -> None:
        self._up_since = self._expected_at = datetime.min.replace(tzinfo=UTC)
        # Due games that were found locked, and since when.
        self._out_of_reach: dict[str, datetime] = {}

    async def step(self) -> float:
        """Runs out the clocks that are due. A step that comes late counts as an outage."""
        upcoming = await threads.jobs.run(queries.due_by, "due_at", timezone.now() + LONGEST_NAP)
        self._notice_outage()
        nap, out_of_reach = LONGEST_NAP, {}
        for game_id, due_at in upcoming:
            now = timezone.now()
            if due_at > now:
                nap = min(nap, due_at - now)
                break
            since = self._out_of_reach.get(game_id, now)
            up_since = now if now - since > OUTAGE else self._up_since
            if not await threads.jobs.run(attend_to, game_id, up_since):
                out_of_reach[game_id] = since
            self._notice_outage()
            nap = timedelta()
        self._out_of_reach, self._expected_at = out_of_reach, timezone.now() + nap
        return nap.total_seconds()

    def _notice_outage(self) -> None:
        now = timezone.now()
        if now - self._expected_at > OUTAGE:
            self._up_since = now
        self._expected_at = now


def attend_to(game_id: str, up_since: datetime) -> bool:
    try:
        return clocks.attend_to(game_id, up_since)
    except Exception as error:
        if is_lock_refusal(error):
            return False
        if isinstance(error, OperationalError):
            raise  # the database is in trouble, not this game
        logger.exception("Putting off the clocks of game %s", game_id)
        put_off(game_id, "due_at")
        return True


job = Job(Timekeeper().step)
