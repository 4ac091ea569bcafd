"""A pool of things that threads take turns to use, such as connections."""

import threading
import time
from collections.abc import Iterable
from queue import Empty, LifoQueue
from typing import Generic, TypeVar

from ligretto_site.core.problems import Unavailable

T = TypeVar("T")


class FairPool(Generic[T]):
    """Serves threads in the order that they ask, and gives out the most recently used thing."""

    def __init__(self, things: Iterable[T]) -> None:
        self._free: LifoQueue[T] = LifoQueue()
        # Without this lock, a thread that gives a thing back could take it again before any waiter.
        self._queue = threading.Lock()
        self.give_back = self._free.put
        for thing in things:
            self.give_back(thing)

    def borrow(self, deadline: float) -> T:
        """Takes an item from the pool. Raises Unavailable if none is free by the monotonic time."""
        if (left := deadline - time.monotonic()) < 0 or not self._queue.acquire(timeout=left):
            raise Unavailable
        try:
            return self._free.get(timeout=max(0, deadline - time.monotonic()))
        except Empty:
            raise Unavailable from None
        finally:
            self._queue.release()
