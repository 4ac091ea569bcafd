"""A careful client's load, for faults to happen under."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import httpx

from tests.support.services import eventually

MOST_MOVES = 5000


class Traffic:
    """Every seat flips, with a key, and tries each flip again until it is acknowledged."""

    def __init__(self, match):
        self.match = match
        self.acknowledged = []
        self.failures = []
        self.stop = threading.Event()

    def flip(self, seat):
        deadline = time.monotonic() + 120
        for number in count():
            if self.stop.is_set() or number > MOST_MOVES:
                return
            while not self._try(seat, {"Idempotency-Key": str(number)}):
                assert time.monotonic() < deadline
                time.sleep(0.05)

    def _try(self, seat, key):
        try:
            answer = self.match.send(seat, "POST", "/rounds/1/moves", {"type": "flip"}, headers=key)
        except httpx.TransportError as error:
            self.failures.append(type(error).__name__)
            return False
        if answer.status_code == 503:
            self.failures.append(f"503, Retry-After: {answer.headers['Retry-After']}")
            return False
        self.acknowledged.append(answer.raise_for_status().json())
        return True

    def flows(self):
        so_far = len(self.acknowledged)
        eventually(lambda: len(self.acknowledged) > so_far + 20, seconds=60)


@contextmanager
def traffic(match):
    """Afterwards, the stored moves must be exactly the acknowledged ones."""
    load = Traffic(match)
    with ThreadPoolExecutor(len(match.players)) as threads:
        seats = [threads.submit(load.flip, seat) for seat in range(len(match.players))]
        try:
            load.flows()
            yield load
            load.flows()
        finally:
            load.stop.set()
        for seat in seats:
            seat.result()
    stored = [event for event in match.events() if event["type"] == "move"]
    assert stored == sorted(load.acknowledged, key=lambda event: event["seq"])
