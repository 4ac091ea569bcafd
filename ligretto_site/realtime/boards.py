"""Boards: live state with no history, like the lobby, read once per process for all viewers."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import suppress
from typing import Generic, TypeVar

from ligretto_site.core import jobs, threads
from ligretto_site.core.loops import OnEachLoop
from ligretto_site.core.problems import NotFound
from ligretto_site.realtime.hub import HEARTBEAT_SECONDS

T = TypeVar("T")

SHORTEST_GAP = 0.2
# Listeners are woken in batches, so that moves are answered in between.
WOKEN_AT_ONCE, BETWEEN_PARTS = 16, 0.002


class _Board(Generic[T]):
    def __init__(self) -> None:
        self.shown: T | None = None
        # A newcomer waits for a reading that began after it came, so that it sees nothing stale.
        self.newcomers: set[asyncio.Event] = set()
        self.listeners: set[asyncio.Event] = set()


class Boards(Generic[T]):
    """Polls the watched boards. `read` takes each board's last value, and returns the new ones.

    `read` runs every `gap` seconds, which is how changes in other processes are found. It leaves
    out a board whose subject has been deleted.
    """

    def __init__(self, read: Callable[[dict[str, T | None]], Mapping[str, T]], gap: float) -> None:
        self._read, self._gap = read, gap
        self._boards = OnEachLoop(lambda: defaultdict[str, _Board[T]](_Board))
        self.job = jobs.Job(self._step)
        jobs.register(self.job)

    async def _step(self) -> float:
        boards = dict(self._boards.here())
        if not boards:
            return self._gap
        came = {name: set(board.newcomers) for name, board in boards.items()}
        shown = await threads.jobs.run(self._read, {name: boards[name].shown for name in boards})
        woken: list[asyncio.Event] = []
        for name, board in boards.items():
            was, board.shown = board.shown, shown.get(name)
            newcomers = came[name] & board.newcomers
            board.newcomers -= newcomers
            board.listeners |= newcomers
            woken += newcomers if was == board.shown else board.listeners
        for number, listener in enumerate(woken, start=1):
            listener.set()
            if number % WOKEN_AT_ONCE == 0:
                await asyncio.sleep(BETWEEN_PARTS)
        await asyncio.sleep(SHORTEST_GAP)
        return self._gap - SHORTEST_GAP

    async def follow(self, name: str) -> AsyncGenerator[T | None, None]:
        """Yields a board's value at first and on each change, or None when a heartbeat is due.

        A slow reader gets only the latest, so nothing queues for it. Raises NotFound once the
        board's subject is gone.
        """
        boards, changed = self._boards.here(), asyncio.Event()
        board = boards[name]
        board.newcomers.add(changed)
        self.job.nudge()
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await changed.wait()
                if changed.is_set() and board.shown is None:
                    raise NotFound
                shown = board.shown if changed.is_set() else None
                changed.clear()
                yield shown
        finally:
            board.newcomers.discard(changed)
            board.listeners.discard(changed)
            if not board.newcomers and not board.listeners:
                del boards[name]
