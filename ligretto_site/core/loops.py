"""State that belongs to an event loop. A server has one loop; Django's test client makes many."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# The loop itself keeps only a weak reference to a task.
_tasks: set[asyncio.Task[Any]] = set()


class OnEachLoop(Generic[T]):
    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        self._made: dict[asyncio.AbstractEventLoop, T] = {}

    def here(self) -> T:
        loop = asyncio.get_running_loop()
        if loop not in self._made:
            self._made = {**dict(self.everywhere()), loop: self._make()}
        return self._made[loop]

    def everywhere(self) -> list[tuple[asyncio.AbstractEventLoop, T]]:
        """Every open loop, with its state. Any thread may call it."""
        return [(loop, made) for loop, made in self._made.items() if not loop.is_closed()]


def detach(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """A task that serves no one request, and so carries no request's id."""
    task = asyncio.create_task(work, context=Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task
