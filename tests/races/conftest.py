import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.actions import storing
from tests.support.players import Site


@pytest.fixture
def site(transactional_db):
    """With real commits."""
    return Site()


@pytest.fixture
def at_once(monkeypatch):
    """Run each racer on its own thread and connection, from a barrier."""
    write = storing.write

    def dawdle_then_write(*rows):
        # Holds the gap between reading and writing open, so that a missing lock always shows.
        time.sleep(0.05)
        write(*rows)

    def race(*racers):
        barrier = threading.Barrier(len(racers))

        def run(racer):
            try:
                connection.ensure_connection()
                barrier.wait()
                return racer()
            finally:
                connection.close()

        with monkeypatch.context() as patch, ThreadPoolExecutor(len(racers)) as threads:
            patch.setattr(storing, "write", dawdle_then_write)
            return list(threads.map(run, racers))

    return race
