"""Limits on requests that are still arriving: a deadline for each, and a memory cap for all."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

from ligretto_site.core.loops import OnEachLoop
from ligretto_site.core.problems import Problem, RequestTimeout, Unavailable

DEADLINE_SECONDS = 30.0
MOST_HELD = 32 * 2**20  # bytes, in each process

# A callback that answers a request with this problem, and frees what the request holds.
Refuse = Callable[[Problem], None]


@dataclass(slots=True)
class PartialRequest:
    began: float
    size: int = 0


class PartialRequests:
    def __init__(self) -> None:
        self._waiting: dict[Refuse, PartialRequest] = {}  # the oldest first
        self._held = 0
        # One timer serves all the requests, so that none needs its own.
        self._timer: asyncio.TimerHandle | None = None

    def hold(self, refuse: Refuse, size: int) -> None:
        """Records that an unfinished request, identified by its `refuse`, holds `size` bytes."""
        request = self._waiting.get(refuse)
        if request is None:
            request = self._waiting[refuse] = PartialRequest(time.monotonic())
        self._held += size - request.size
        request.size = size
        if self._timer is None:
            self._refuse_the_late()
        if self._held > MOST_HELD:
            self._make_room()

    def release(self, refuse: Refuse) -> None:
        if request := self._waiting.pop(refuse, None):
            self._held -= request.size

    def _refuse_the_late(self) -> None:
        self._timer = None
        while self._waiting:
            refuse, oldest = next(iter(self._waiting.items()))
            if (left := oldest.began + DEADLINE_SECONDS - time.monotonic()) > 0:
                self._timer = asyncio.get_running_loop().call_later(left, self._refuse_the_late)
                return
            self.release(refuse)
            refuse(RequestTimeout())

    def _make_room(self) -> None:
        """Refuses the requests with the most bytes times age, sparing moves and quick uploads."""
        now = time.monotonic()
        costs = {refuse: each.size * (now - each.began) for refuse, each in self._waiting.items()}
        for refuse in sorted(costs, key=costs.__getitem__, reverse=True):
            if self._held <= MOST_HELD * 3 // 4:  # headroom, or every packet would mean a sort
                return
            self.release(refuse)
            refuse(Unavailable("Too many requests are half-sent. Send this one again, whole."))


partial_requests = OnEachLoop(PartialRequests)
