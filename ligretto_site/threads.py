"""The only threads that touch the database. They are few and reused, with a connection each."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from threading import local
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import connections, reset_queries

from ligretto_site.problems import unavailable

P = ParamSpec("P")
T = TypeVar("T")

# A connection that has rested this long is tried before use: the database may have restarted.
REST_SECONDS = 0.5


class Threads:
    def __init__(self, name: str, size: int, patience: float) -> None:
        self._executor = ThreadPoolExecutor(size, thread_name_prefix=name)
        self._patience = patience
        self._thread = local()

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """One hop to a thread. A job that finds none free in time is `unavailable`, and not run."""
        in_context = partial(copy_context().run, job, *args, **kwargs)  # for the request's id
        queued = self._executor.submit(self._with_connection, in_context)
        timer = asyncio.get_running_loop().call_later(self._patience, queued.cancel)
        try:
            # Even a database that has frozen leaves no request without an answer.
            async with asyncio.timeout(self._patience * 4):
                return await asyncio.wrap_future(queued)
        except TimeoutError:
            raise unavailable() from None
        except asyncio.CancelledError:
            task = asyncio.current_task()
            if task is None or task.cancelling():
                raise
            raise unavailable() from None
        finally:
            timer.cancel()

    def _with_connection(self, job: Callable[[], T]) -> T:
        connection = connections["default"]
        rested = time.monotonic() - getattr(self._thread, "used_at", 0) > REST_SECONDS
        if rested and connection.connection is not None and not connection.is_usable():
            connection.close()
        try:
            return job()
        finally:
            self._thread.used_at = time.monotonic()
            if connection.errors_occurred:
                connection.close_if_unusable_or_obsolete()
            if settings.DEBUG:
                reset_queries()


# SQLite has one writer, and makes the others sleep and retry: a queue is fairer and quicker.
_ON_SQLITE = "sqlite" in settings.DATABASES["default"]["ENGINE"]

play = Threads("play", size=1 if _ON_SQLITE else 8, patience=3)
# One thread keeps its connection and caches warm, and the queue of moves needs no more.
desk = play if _ON_SQLITE else Threads("desk", size=1, patience=3)
# Password hashes, whole records and the admin wait here, where they hold up no move.
slow = Threads("slow", size=2, patience=20)
