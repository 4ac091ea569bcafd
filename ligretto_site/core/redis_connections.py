"""The channel layer's connections to Redis, noted so that silent ones can be replaced."""

from typing import Any
from weakref import WeakSet

from ligretto_site.core.loops import OnEachLoop

_opened: OnEachLoop[WeakSet[Any]] = OnEachLoop(WeakSet)


async def _greet(connection: Any) -> None:
    await connection.on_connect()
    _opened.here().add(connection)


# What the layer passes to redis-py for each connection.
OPTIONS = {"redis_connect_func": _greet, "socket_timeout": 3, "socket_connect_timeout": 3}


async def drop_all() -> None:
    """Closes every connection. redis-py then opens new ones, and subscribes again."""
    for connection in list(_opened.here()):
        await connection.disconnect(nowait=True)
