"""Background jobs. What is due is kept in the database, so any server process may do it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from inspect import iscoroutinefunction
from typing import Any

from ligretto_site.core import threads
from ligretto_site.core.errors import report
from ligretto_site.core.loops import OnEachLoop, detach

RETRY_SECONDS = 1.0
# The shortest sleep between steps, so work that is locked elsewhere is not retried in a tight loop.
SHORTEST_NAP = 0.02
HOUR = 3600.0

_jobs: list["Job"] = []
_hourly: list[Callable[[], object]] = []
_running: OnEachLoop[list[asyncio.Task[None]]] = OnEachLoop(list)
# A task's `cancelling()` cannot tell of a stop, since `asyncio.timeout` ends each nap by a cancel.
_stopped = OnEachLoop(asyncio.Event)


class Job:
    """A background loop. `step` does what is due, and returns the seconds to sleep afterwards.

    A plain function runs on the pool for jobs, and an `async` one on the event loop.
    """

    def __init__(self, step: Callable[[], float | Awaitable[float]]) -> None:
        is_async = iscoroutinefunction(step)
        self.step: Any = step if is_async else partial(threads.jobs.run, step)
        self._nudged = OnEachLoop(asyncio.Event)

    def nudge(self) -> None:
        """Wakes the job early, because something has fallen due. Any thread may call this."""
        for loop, nudged in self._nudged.everywhere():
            if not nudged.is_set():
                loop.call_soon_threadsafe(nudged.set)

    async def run(self) -> None:
        nudged = self._nudged.here()
        while True:
            nudged.clear()
            try:
                nap = await self.step()
            except Exception as error:
                report(error)
                nap = RETRY_SECONDS
            await asyncio.sleep(SHORTEST_NAP)
            with suppress(TimeoutError):
                async with asyncio.timeout(nap - SHORTEST_NAP):
                    await nudged.wait()


def register(*jobs: Job) -> None:
    """Registers jobs for every server process to run. Call this from an app's `ready`."""
    _jobs.extend(jobs)


def hourly(*chores: Callable[[], object]) -> None:
    """Like `register`, for plain functions that run at the start and then every hour."""
    _hourly.extend(chores)


def _do_the_chores() -> float:
    """Runs the hourly functions one after another, so that they share one connection."""
    for chore in _hourly:
        try:
            chore()
        except Exception as error:
            report(error)
    return HOUR


def start() -> None:
    """Starts the jobs on the server's event loop. Starting again does nothing."""
    if not (running := _running.here()):
        running += [detach(job.run()) for job in (*_jobs, Job(_do_the_chores))]


def stop() -> None:
    """Stops the jobs for good: a request that comes later does not start them again."""
    _stopped.here().set()
    for task in _running.here():
        task.cancel()


def have_stopped() -> bool:
    return _stopped.here().is_set()
