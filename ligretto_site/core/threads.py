"""The threads that use the database: a pool for requests, one for jobs, and the desk's."""

import asyncio
import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial
from typing import Any, ParamSpec, TypeVar

from asgiref.sync import SyncToAsync
from django.conf import settings
from django.db import connections

from ligretto_site.core.pools import FairPool
from ligretto_site.core.problems import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

# The longest waits for a free connection, and for any one answer of the database.
QUEUE_SECONDS, ANSWER_SECONDS = 3.0, 8.0

_thread = threading.local()


class Pool:
    """Runs `size` functions at once, each with one of Django's connections.

    `spare` more threads may wait for something else meanwhile, without a connection.
    """

    def __init__(
        self, name: str, size: int, spare: int, lock_seconds: float, is_the_desk: bool = False
    ) -> None:
        self._executor = ThreadPoolExecutor(size + spare, thread_name_prefix=name)
        self._connections = FairPool(
            _new_connection(lock_seconds, is_the_desk) for _ in range(size)
        )
        self._is_the_desk = is_the_desk
        self.spare = threading.Semaphore(spare)
        # Only half of the connections may wait for a game's lock. The rest stay for other work.
        self.blocked = threading.Semaphore(size // 2)

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `function` on a pool thread. Raises Unavailable instead if the pool stays busy."""
        call, loop = partial(function, *args, **kwargs), asyncio.get_running_loop()
        deadline = time.monotonic() + QUEUE_SECONDS
        return await loop.run_in_executor(
            self._executor, copy_context().run, self._call, call, deadline, loop
        )

    def _call(self, call: Callable[[], T], deadline: float, loop: object) -> T:
        # As `sync_to_async` does, so that `async_to_sync` in a view reaches the server's own loop.
        vars(SyncToAsync.threadlocal).update(main_event_loop=loop, main_event_loop_pid=os.getpid())
        try:
            self.take_connection(deadline)
            return call()
        finally:
            self.give_connection_back()

    def take_connection(self, deadline: float) -> None:
        connection = connections["default"] = self._connections.borrow(deadline)
        _thread.pool, _thread.connection = self, connection
        connection.close_if_unusable_or_obsolete()
        # A health check would add a round trip to every move, so the desk retries instead.
        connection.health_check_done = self._is_the_desk

    def give_connection_back(self) -> None:
        if (connection := vars(_thread).pop("connection", None)) is not None:
            try:
                connection.close_if_unusable_or_obsolete()
            finally:
                self._connections.give_back(connection)


def _new_connection(lock_seconds: float, uses_keys: bool) -> Any:
    connection: Any = connections.create_connection("default")
    connection.lock_seconds, connection.answer_seconds = lock_seconds, ANSWER_SECONDS
    connection.uses_keys = uses_keys
    connection.inc_thread_sharing()
    return connection


def can_release_connection() -> bool:
    """Whether this is a pool's thread, and has no transaction open."""
    return hasattr(_thread, "connection") and not _thread.connection.in_atomic_block


@contextmanager
def releasing_connection() -> Iterator[None]:
    """Lets others use this thread's connection while it waits. Outside a pool it does nothing."""
    if not can_release_connection():
        yield
        return
    pool: Pool = _thread.pool
    if not pool.spare.acquire(blocking=False):
        raise Unavailable
    pool.give_connection_back()
    try:
        yield
    finally:
        pool.spare.release()
        pool.take_connection(deadline=time.monotonic() + 3600)


@contextmanager
def may_block() -> Iterator[bool]:
    """Whether this thread's connection can be spared to wait for a lock."""
    pool: Pool | None = getattr(_thread, "pool", None)
    if pool is None:
        yield True
    elif pool.blocked.acquire(blocking=False):
        try:
            yield True
        finally:
            pool.blocked.release()
    else:
        yield False


requests = Pool("requests", size=4, spare=24, lock_seconds=settings.LOCK_SECONDS)
# A job that meets a lock gives up quickly and retries later, so it holds up no other job.
jobs = Pool("jobs", size=4, spare=4, lock_seconds=0.2)
desk = Pool("desk", size=1, spare=0, lock_seconds=0.005, is_the_desk=True)
