"""Queues and retries on the event loop, where waiting holds no thread."""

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
    """A lock is held elsewhere and may not be waited for. Nothing was done, so a retry follows."""


class _Queue(asyncio.Semaphore):
    waiting = 0


class Queues:
    """A queue for each key, which lets `width` in at once. It exists only while it is in use.

    While others wait, a turn is followed by a rest as long as itself, up to `longest_rest`.
    """

    def __init__(self, seconds: float, width: int = 1, longest_rest: float = 0) -> None:
        self._seconds, self._width, self._longest_rest = seconds, width, longest_rest
        self._by_key = OnEachLoop(WeakValueDictionary[Hashable, _Queue])

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[None]:
        """Waits for a turn in this key's queue. Raises Unavailable after `seconds`."""
        queue = self._by_key.here().setdefault(key, _Queue(self._width))
        queue.waiting += 1
        try:
            async with asyncio.timeout(self._seconds):
                await queue.acquire()
        except TimeoutError:
            raise Unavailable from None
        finally:
            queue.waiting -= 1
        began = time.monotonic()
        try:
            yield
        finally:
            if queue.waiting and self._longest_rest:
                rest = min(time.monotonic() - began, self._longest_rest)
                asyncio.get_running_loop().call_later(rest, queue.release)
            else:
                queue.release()


async def while_busy(attempt: Callable[[], Awaitable[T]]) -> T:
    """Retries `attempt` with backoff while it raises Busy, for up to the usual lock timeout."""
    deadline, pause = time.monotonic() + settings.LOCK_SECONDS, RETRY_SECONDS
    while True:
        try:
            return await attempt()
        except Busy:
            if time.monotonic() > deadline:
                raise
        await asyncio.sleep(pause)
        pause = min(2 * pause, 8 * RETRY_SECONDS)
