import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.actions import storing
from ligretto_site.core.threads import Pool
from tests.support import in_process

WIDE = Pool("test", size=9, spare=0, lock_seconds=2)


@pytest.fixture
def at_once(monkeypatch):
    """Run each racer as if on a server process of its own, from a barrier."""
    write = storing.write

    def dawdle_then_write(*rows):
        # Holds the gap between reading and writing open, so that a missing lock always shows.
        time.sleep(0.05)
        write(*rows)

    def race(*racers):
        barrier = threading.Barrier(len(racers))

        def run(number, racer):
            try:
                in_process.use_process(number)
                connection.ensure_connection()
                barrier.wait()
                return racer()
            finally:
                connection.close()

        with monkeypatch.context() as patch, ThreadPoolExecutor(len(racers)) as threads:
            patch.setattr(storing, "write", dawdle_then_write)
            for pool in ("desk", "requests"):
                patch.setattr(f"ligretto_site.core.threads.{pool}", WIDE)
            return list(threads.map(run, range(len(racers)), racers))

    return race
