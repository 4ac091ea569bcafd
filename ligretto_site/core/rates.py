"""Rate limits, shared between processes through Redis where there is one."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from typing import Any

from django.conf import settings

from ligretto_site.core.prefix import site_prefix
from ligretto_site.core.problems import RateLimited

logger = logging.getLogger(__name__)

REDIS_SECONDS = 0.25
# After Redis fails, each process counts alone for this long, rather than wait for it every time.
ALONE_SECONDS = 2.0
PRUNE_SECONDS = 30.0

# The same sums as `Rate._wait_here`, on Redis's clock. Returns each key's milliseconds to wait.
_SCRIPT = """
local time = redis.call('TIME')
local now = time[1] + time[2] / 1e6
local waits = {}
for index, key in ipairs(KEYS) do
    local full_at = math.max(tonumber(redis.call('GET', key) or 0), now) + ARGV[1]
    waits[index] = math.floor(1000 * (full_at - now - ARGV[2]))
    if waits[index] < 1 then
        redis.call('SET', key, string.format('%.6f', full_at), 'PX', math.ceil(ARGV[2] * 1000))
    end
end
return waits
"""

_refunds: ContextVar[list[Callable[[], object]] | None] = ContextVar("refunds", default=None)


@contextmanager
def refunded_after(kind: type[Exception]) -> Iterator[None]:
    """Gives back all that `Rate.take` took inside, if this kind of error is raised."""
    refunds: list[Callable[[], object]] = []
    earlier = _refunds.set(refunds)
    try:
        yield
    except kind:
        for refund in refunds:
            refund()
        raise
    finally:
        _refunds.reset(earlier)


class Rate:
    """A token bucket of `burst` turns per key, stored as the time when it will be full again."""

    _alone_until = 0.0

    def __init__(self, what: str, per_second: float, burst: int) -> None:
        self.what = what
        self._interval = 1 / per_second
        self._window = burst / per_second
        self._full_at: dict[object, float] = {}
        self._pruned_at = time.monotonic()
        self._lock = threading.Lock()

    def take(self, key: object, turns: float = 1) -> None:
        """Takes turns, or raises RateLimited. A negative number refunds. May block on Redis."""
        [refusal] = self.take_each([key], turns)
        if refusal:
            raise refusal
        if (refunds := _refunds.get()) is not None:
            refunds.append(partial(self.take_each, [key], -turns))

    def take_each(self, keys: Sequence[object], turns: float = 1) -> list[RateLimited | None]:
        """Like `take`, for many keys in one trip to Redis. Gives each key's refusal, if any."""
        if not settings.RATE_LIMITS:
            return [None] * len(keys)
        waits = self._waits_in_redis(keys, turns) or [self._wait_here(key, turns) for key in keys]
        return [self._refusal(wait) for wait in waits]

    def take_here(self, key: object, turns: float = 1) -> None:
        """Like `take`, but counts in this process alone, so it never blocks on Redis."""
        if settings.RATE_LIMITS and (refusal := self._refusal(self._wait_here(key, turns))):
            raise refusal

    def _wait_here(self, key: object, turns: float) -> float:
        with self._lock:
            now = time.monotonic()
            if now - self._pruned_at > PRUNE_SECONDS:
                self._full_at = {each: at for each, at in self._full_at.items() if at > now}
                self._pruned_at = now
            full_at = max(self._full_at.get(key, 0), now) + turns * self._interval
            wait = full_at - now - self._window
            if wait < 0.001:
                self._full_at[key] = full_at
            return wait

    def _waits_in_redis(self, keys: Sequence[object], turns: float) -> list[float] | None:
        if not keys or not settings.REDIS_URL or time.monotonic() < Rate._alone_until:
            return None
        try:
            names = [f"{site_prefix()}:{self.what}:{key}" for key in keys]
            waits = _redis().eval(_SCRIPT, len(names), *names, turns * self._interval, self._window)
        except Exception as error:
            logger.warning("Counting rates without Redis for now: %s", error)
            Rate._alone_until = time.monotonic() + ALONE_SECONDS
            return None
        return [wait / 1000 for wait in waits]

    def _refusal(self, wait: float) -> RateLimited | None:
        if wait < 0.001:
            return None
        seconds = math.ceil(wait)
        advice = f"Too many {self.what}. Wait {seconds} s, then try again."
        return RateLimited(advice, retry_after=seconds)


@cache
def _redis() -> Any:
    """Returns the Redis client. Only our few threads use it, so its pool cannot run out."""
    import redis  # only if needed: it is several megabytes

    return redis.Redis.from_url(
        settings.REDIS_URL, socket_timeout=REDIS_SECONDS, socket_connect_timeout=REDIS_SECONDS
    )
