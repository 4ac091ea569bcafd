"""How many of something one client may have."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.conf import settings

from ligretto_site.core.problems import Particulars, RateLimited


class Quota(NamedTuple):
    most: int
    advice: str
    retry_after: int = 60
    # The problem's `limit`, for a quota that a person can run into.
    name: str = ""

    def check(self, used: int) -> None:
        if used >= self.most and settings.RATE_LIMITS:
            advice = self.advice.format(most=f"{self.most:,}")
            named: Particulars = {"limit": self.name} if self.name else {}
            raise RateLimited(advice, **named | {"retry_after": self.retry_after})


class Slots:
    """Counts what each key holds open in this process, such as sockets, against a quota."""

    def __init__(self, quota: Quota) -> None:
        self.quota = quota
        self._held: Counter[object] = Counter()
        # Reentrant, since the garbage collector may end a hold at any moment.
        self._lock = threading.RLock()

    @contextmanager
    def hold(self, key: object, count: int = 1) -> Iterator[None]:
        with self._lock:
            self.quota.check(self._held[key])
            self._held[key] += count
        try:
            yield
        finally:
            with self._lock:
                self._held[key] -= count
                if not self._held[key]:
                    del self._held[key]
