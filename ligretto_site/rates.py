"""How often something may be done. Shared through Redis where there is one."""

import logging
import math
import threading
import time
from functools import cache
from typing import Any

from django.conf import settings

from ligretto_site.problems import rate_limited

logger = logging.getLogger(__name__)

REDIS_SECONDS = 0.25
# After Redis fails, each process counts alone for this long, rather than wait for it every time.
ALONE_SECONDS = 2.0
PRUNE_SECONDS = 30.0

# The same sums as `Rate.take_here`, on Redis's clock. Returns the seconds to wait.
_SCRIPT = """
local time = redis.call('TIME')
local now = time[1] + time[2] / 1e6
local full_at = math.max(tonumber(redis.call('GET', KEYS[1]) or 0), now) + ARGV[1]
local wait = full_at - now - ARGV[2]
if wait > 0.001 then return tostring(wait) end
redis.call('SET', KEYS[1], string.format('%.6f', full_at), 'PX', math.ceil(ARGV[2] * 1000))
return '0'
"""


class Rate:
    """A bucket of `burst` turns for each key, kept as the time at which it will be full again."""

    _alone_until = 0.0

    def __init__(self, what: str, per_second: float, burst: int) -> None:
        self.what = what
        self._interval = 1 / per_second
        self._window = burst / per_second
        self._full_at: dict[object, float] = {}
        self._pruned_at = time.monotonic()
        self._lock = threading.Lock()

    def take(self, key: object, turns: int = 1) -> None:
        """From a thread. Raises `rate_limited`. Negative `turns` are given back."""
        if not _is_shared():
            return self.take_here(key, turns)
        try:
            wait = _redis().eval(*self._script_arguments(key, turns))
        except Exception as error:
            _go_alone(error)
            return self.take_here(key, turns)
        return self._refuse_if(float(wait))

    async def take_on_loop(self, key: object) -> None:
        # Here first, so that a flood is turned away without asking Redis.
        self.take_here(key)
        if not _is_shared():
            return
        try:
            wait = await _async_redis().eval(*self._script_arguments(key, 1))
        except Exception as error:
            _go_alone(error)
        else:
            self._refuse_if(float(wait))

    def take_here(self, key: object, turns: int = 1) -> None:
        """Counted in this process alone."""
        if not settings.RATE_LIMITS:
            return
        with self._lock:
            now = time.monotonic()
            if now - self._pruned_at > PRUNE_SECONDS:
                self._full_at = {each: at for each, at in self._full_at.items() if at > now}
                self._pruned_at = now
            full_at = max(self._full_at.get(key, 0), now) + turns * self._interval
            self._refuse_if(full_at - now - self._window)
            self._full_at[key] = full_at

    def _script_arguments(self, key: object, turns: int) -> tuple[Any, ...]:
        return _SCRIPT, 1, f"ligretto:{self.what}:{key}", turns * self._interval, self._window

    def _refuse_if(self, wait: float) -> None:
        if wait > 0.001:
            seconds = math.ceil(wait)
            raise rate_limited(f"Too many {self.what}. Wait {seconds} s, then try again.", seconds)


def _is_shared() -> bool:
    in_use = settings.RATE_LIMITS and settings.REDIS_URL
    return bool(in_use) and time.monotonic() > Rate._alone_until


def _go_alone(error: Exception) -> None:
    logger.warning("Counting rates without Redis for now: %s", error)
    Rate._alone_until = time.monotonic() + ALONE_SECONDS


_TIMEOUTS: dict[str, Any] = {
    "socket_timeout": REDIS_SECONDS,
    "socket_connect_timeout": REDIS_SECONDS,
}


# Imported only if needed: the client is several megabytes.
@cache
def _redis() -> Any:
    import redis

    return redis.Redis.from_url(settings.REDIS_URL, **_TIMEOUTS)


@cache
def _async_redis() -> Any:
    import redis.asyncio

    return redis.asyncio.Redis.from_url(settings.REDIS_URL, **_TIMEOUTS)
