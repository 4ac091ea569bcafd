"""The only threads that touch the database. They are few and reused, with a connection each.

Each kind of work has a lane of its own, so that none queues behind another.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import connections, reset_queries
from django.http import HttpRequest

from ligretto_site.core.addresses import client_address
from ligretto_site.core.giving_way import giving_way, right_of_way
from ligretto_site.core.problems import Unavailable
from ligretto_site.core.quotas import Quota, Slots
from ligretto_site.core.turns import Queues

P = ParamSpec("P")
T = TypeVar("T")

# A connection that has rested this long is tried before use: the database may have restarted.
REST_SECONDS = 0.5
# And so is every connection, for this long after any of them was found broken.
WARY_SECONDS = 5.0

_thread = threading.local()


class Lane:
    _wary_until = 0.0

    def __init__(self, name: str, size: int, patience: float, lock_ms: int | None = None) -> None:
        """`patience` is the seconds that a job may queue, and `lock_ms` its wait for any lock."""
        self._executor = ThreadPoolExecutor(size, thread_name_prefix=name)
        self._patience = patience
        self._lock_ms = lock_ms
        # One thread is always left for those who need not wait.
        self.may_wait = threading.Semaphore(size - 1)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """One hop to a thread. A job that finds none free in time is `unavailable`, and not run."""
        with right_of_way():
            return await self._hop(partial(job, *args, **kwargs))

    async def _hop(self, job: Callable[[], T]) -> T:
        in_context = partial(copy_context().run, job)  # for the request's id
        queued = self._executor.submit(self._with_connection, in_context)
        timer = asyncio.get_running_loop().call_later(self._patience, queued.cancel)
        try:
            # Even a database that has frozen leaves no request without an answer.
            async with asyncio.timeout(self._patience * 4):
                return await asyncio.wrap_future(queued)
        except TimeoutError:
            raise Unavailable from None
        except asyncio.CancelledError:
            task = asyncio.current_task()
            if task is None or task.cancelling():
                raise
            raise Unavailable from None
        finally:
            timer.cancel()

    def _with_connection(self, job: Callable[[], T]) -> T:
        connection, _thread.lane = connections["default"], self
        had_one = connection.connection is not None
        rested = time.monotonic() - getattr(_thread, "used_at", 0) > REST_SECONDS
        in_doubt = rested or time.monotonic() < Lane._wary_until
        if in_doubt and had_one and not connection.is_usable():
            connection.close()
        try:
            if self._lock_ms and connection.connection is None:
                with connection.cursor() as cursor:
                    cursor.execute(f"SET lock_timeout = {self._lock_ms}")
            return job()
        finally:
            _thread.used_at = time.monotonic()
            if connection.errors_occurred:
                connection.close_if_unusable_or_obsolete()
            if connection.connection is None and had_one:
                Lane._wary_until = time.monotonic() + WARY_SECONDS
            if settings.DEBUG:
                reset_queries()


class BackLane(Lane):
    """For reading history. It gives way to the other lanes, and serves addresses in turn."""

    def __init__(self, name: str, waiting: Quota) -> None:
        super().__init__(name, size=1, patience=60)
        self._waiting = Slots(waiting)
        self._queues = Queues()

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def in_its_turn() -> T:
            with giving_way():
                return job(*args, **kwargs)

        address = client_address.get()
        with self._waiting.hold(address):
            async with self._queues.turn(address, patience=self._patience):
                return await self._hop(in_its_turn)


class PacedLane(Lane):
    """For writes that come in floods. They borrow another lane's thread, one at a time and
    address by address, and each is followed by a rest as long as itself."""

    LONGEST_REST = 0.05

    def __init__(self, borrowed: Lane, waiting: Quota) -> None:
        super().__init__("paced", size=1, patience=120)
        self._borrowed, self._waiting, self._queues = borrowed, Slots(waiting), Queues()
        self._rested_at = 0.0

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        address, turn = client_address.get(), partial(self._queues.turn, patience=self._patience)
        with self._waiting.hold(address):
            async with turn(address), turn(self):
                await asyncio.sleep(self._rested_at - time.monotonic())
                began = time.monotonic()
                try:
                    return await self._borrowed.run(job, *args, **kwargs)
                finally:
                    now = time.monotonic()
                    self._rested_at = now + min(now - began, self.LONGEST_REST)


class JobsLane(Lane):
    """For looking for due work. It is never idle for long, so history does not give way to it."""

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._hop(partial(job, *args, **kwargs))


@contextmanager
def leave_to_wait() -> Iterator[bool]:
    """Whether this thread can be spared to wait for a lock. One outside any lane always can."""
    lane: Lane | None = getattr(_thread, "lane", None)
    if lane is None:
        yield True
    elif lane.may_wait.acquire(blocking=False):
        try:
            yield True
        finally:
            lane.may_wait.release()
    else:
        yield False


def on(lane: Lane | Callable[[HttpRequest], Lane]) -> Callable[[T], T]:
    """Marks a view, or a method of one, as work for this lane, or the one chosen for a request."""

    def mark(view: T) -> T:
        view.lane = lane  # type: ignore[attr-defined]
        return view

    return mark


# SQLite has one writer, and makes the others sleep and retry: a queue is fairer and quicker.
_ON_SQLITE = "sqlite" in settings.DATABASES["default"]["ENGINE"]

reads = Lane("reads", size=2, patience=3)
writes = Lane("writes", size=1 if _ON_SQLITE else 3, patience=3)
# One thread keeps its connection and caches warm, and the queue of moves needs no more.
desk = writes if _ON_SQLITE else Lane("desk", size=1, patience=3, lock_ms=5)
paced = PacedLane(writes, Quota(2000, "{most} writes from your address are waiting already.", 5))
jobs = JobsLane("jobs", size=1, patience=3)
history = BackLane("history", Quota(200, "{most} reads from your address are waiting already.", 2))
records = BackLane("records", Quota(4, "Fetch at most {most} records at a time.", 2))
# Password hashes, the admin and tidying.
slow = Lane("slow", size=2, patience=20)
