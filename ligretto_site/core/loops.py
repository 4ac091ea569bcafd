"""State that belongs to an event loop. A server has one loop; Django's test client makes many."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# Strong references to detached tasks, since the event loop keeps only weak ones.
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
    """Starts a background task in an empty context, so that it carries no request's id."""
    task = asyncio.create_task(work, context=Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task
