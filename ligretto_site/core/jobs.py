"""Work that nobody asks for. What is due is kept in the database, so any process may do it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from ligretto_site.core import threads
from ligretto_site.core.errors import report
from ligretto_site.core.loops import OnEachLoop, detach

RETRY_SECONDS = 1.0
# Keeps work whose lock is held elsewhere from being tried in a tight loop.
SHORTEST_NAP = 0.02
HOUR = 3600.0

_jobs: list["Job"] = []
_running: OnEachLoop[list[asyncio.Task[None]]] = OnEachLoop(list)


class Job:
    """`step` does what is due, and returns the seconds for which nothing more will be."""

    def __init__(self, step: Callable[[], Awaitable[float]]) -> None:
        self._step = step
        self._nudged = OnEachLoop(asyncio.Event)
        _jobs.append(self)

    def nudge(self) -> None:
        """From any thread: something has fallen due."""
        for loop, nudged in self._nudged.everywhere():
            if not nudged.is_set():
                loop.call_soon_threadsafe(nudged.set)

    async def run(self) -> None:
        nudged = self._nudged.here()
        while True:
            nudged.clear()
            try:
                nap = await self._step()
            except Exception as error:
                report(error)
                nap = RETRY_SECONDS
            await asyncio.sleep(SHORTEST_NAP)
            with suppress(TimeoutError):
                async with asyncio.timeout(nap - SHORTEST_NAP):
                    await nudged.wait()


def hourly(chore: Callable[[], None]) -> Job:
    async def step() -> float:
        try:
            await threads.slow.run(chore)
        except Exception as error:
            report(error)
        return HOUR

    return Job(step)


def start() -> None:
    """On the server's event loop. Starting again does nothing."""
    if not (running := _running.here()):
        running += [detach(job.run()) for job in _jobs]


def stop() -> None:
    """For good: a request that comes as the server stops does not start them again."""
    for task in _running.here():
        task.cancel()


def have_stopped() -> bool:
    return any(task.cancelled() or task.cancelling() for task in _running.here())
