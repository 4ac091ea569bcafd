"""Reading history must not slow live play, though both need Python's one lock to run.

So a thread that reads history works in short spells. While anyone else is being served, it rests
for longer than it has worked.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

SPELL_SECONDS = 0.001
# Times the length of a spell: the usual rest, and the most that it is drawn out while others work.
REST, LONGEST_REST = 2, 10
# With nobody else about for this long, it does not rest at all.
QUIET_SECONDS = 1.0


class _Others:
    in_flight = 0
    seen_at = float("-inf")


_thread = threading.local()


@contextmanager
def right_of_way() -> Iterator[None]:
    """On the event loop, around work that someone at a table may be waiting for."""
    _Others.in_flight += 1
    try:
        yield
    finally:
        _Others.in_flight -= 1
        _Others.seen_at = time.monotonic()


@contextmanager
def giving_way() -> Iterator[None]:
    """On a thread, around a job. Its last spell is paid for before the next job, not its answer."""
    _rest(getattr(_thread, "unpaid", 0), since=getattr(_thread, "ended_at", 0))
    _thread.began = time.thread_time()
    try:
        yield
    finally:
        _thread.unpaid, _thread.ended_at = time.thread_time() - _thread.began, time.monotonic()
        _thread.began = None


def in_spells(items: Iterable[T]) -> Iterator[T]:
    """For a loop that can be long. It rests only on a thread that gives way."""
    if getattr(_thread, "began", None) is None:
        yield from items
        return
    for count, item in enumerate(items):
        if count % 16 == 0 and (worked := time.thread_time() - _thread.began) > SPELL_SECONDS:
            _rest(worked, since=time.monotonic())
            _thread.began = time.thread_time()
        yield item


def _rest(worked: float, since: float) -> None:
    if not _Others.in_flight and time.monotonic() - _Others.seen_at > QUIET_SECONDS:
        return
    time.sleep(max(0, since + REST * worked - time.monotonic()))
    while _Others.in_flight and time.monotonic() < since + LONGEST_REST * worked:
        time.sleep(SPELL_SECONDS)
