"""Taking turns on the event loop, where waiting holds no thread."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from django.conf import settings

from ligretto_site.core.loops import OnEachLoop
from ligretto_site.core.problems import Unavailable

T = TypeVar("T")

RETRY_SECONDS = 0.05


class Busy(Unavailable):
    """A lock is held elsewhere, and no thread can be spared to wait for it. Nothing was done."""


class Queues:
    """One for each key, kept only while someone is in it."""

    def __init__(self) -> None:
        self._locks = OnEachLoop(WeakValueDictionary[Hashable, asyncio.Lock])

    @asynccontextmanager
    async def turn(self, key: Hashable, patience: float) -> AsyncIterator[None]:
        lock = self._locks.here().setdefault(key, asyncio.Lock())
        try:
            async with asyncio.timeout(patience):
                await lock.acquire()
        except TimeoutError:
            raise Unavailable from None
        try:
            yield
        finally:
            lock.release()


_rows = Queues()


async def in_turn(row: Hashable | None, attempt: Callable[[], Awaitable[T]]) -> T:
    """After all earlier work on this row, so that a stuck one takes one thread at most."""
    if row is None:
        return await while_busy(attempt)
    async with _rows.turn(row, patience=settings.LOCK_SECONDS):
        return await while_busy(attempt)


async def while_busy(attempt: Callable[[], Awaitable[T]]) -> T:
    """Tries again for as long as a thread would have waited for the lock."""
    deadline, pause = time.monotonic() + settings.LOCK_SECONDS, RETRY_SECONDS
    while True:
        try:
            return await attempt()
        except Busy:
            if time.monotonic() > deadline:
                raise
        await asyncio.sleep(pause)
        pause = min(2 * pause, 8 * RETRY_SECONDS)
