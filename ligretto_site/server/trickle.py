"""Spaces out handshakes, so that moves still get through when all sockets reconnect at once."""

import asyncio
from collections import deque
from collections.abc import Callable

# A little more than a handshake takes.
GAP_SECONDS = 0.003


class Trickle:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()
        self._is_running = False

    def add(self, work: Callable[[], object]) -> None:
        """Runs `work` now, or queues it if other work ran within the last GAP_SECONDS."""
        self._waiting.append(work)
        if not self._is_running:
            self._next()

    def _next(self) -> None:
        self._is_running = bool(self._waiting)
        if self._waiting:
            try:
                self._waiting.popleft()()
            finally:
                asyncio.get_running_loop().call_later(GAP_SECONDS, self._next)
