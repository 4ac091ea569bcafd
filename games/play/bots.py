"""Sending bots to the door when their moves are due."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import DatabaseError
from django.dispatch import receiver
from django.utils import timezone

from games import queries
from games.actions.locking import News
from games.actions.postponing import put_off
from games.actions.signals import committed
from games.play import door
from games.play.turns import BotsTurn
from ligretto_site.core import threads
from ligretto_site.core.jobs import Job
from ligretto_site.core.loops import OnEachLoop, detach
from ligretto_site.core.problems import Mistake, Problem

# Bounds the wait for a move that another process planned before it died.
LONGEST_NAP = timedelta(seconds=1)
# No bot's move is planned for sooner than this, so the job can sleep this long after a turn.
AFTER_A_TURN = timedelta(milliseconds=100)
# However many are due, only this many games queue at the desk.
MOST_AT_THE_DOOR = 64

_at_the_door: OnEachLoop[set[str]] = OnEachLoop(set)


@Job
async def send_those_due() -> float:
    upcoming = await threads.jobs.run(queries.due_by, "bots_due_at", timezone.now() + LONGEST_NAP)
    now, waiting = timezone.now(), _at_the_door.here()
    nap = AFTER_A_TURN if waiting else LONGEST_NAP
    for game_id, due_at in upcoming:
        if due_at > now:
            return min(nap, due_at - now).total_seconds()
        if len(waiting) >= MOST_AT_THE_DOOR:
            return 0
        nap = AFTER_A_TURN
        if game_id not in waiting:
            waiting.add(game_id)
            detach(take_turn(game_id))
    return nap.total_seconds()


async def take_turn(game_id: str) -> None:
    try:
        await door.enter(game_id, BotsTurn())
    except Mistake:
        with suppress(Problem, DatabaseError):
            await threads.jobs.run(put_off, game_id, "bots_due_at")
    except Problem:
        pass  # the problem is logged, and the bots are still due
    finally:
        _at_the_door.here().discard(game_id)


@receiver(committed)
def _nudge_if_woken(news: News, **_: Any) -> None:
    if any(game.bots_due_at and game.bots_due_at <= game.last_event_at for game, _ in news):
        send_those_due.nudge()
