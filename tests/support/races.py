"""Races that are run the same way each time, by stopping one request half-way."""

import threading
from concurrent.futures import ThreadPoolExecutor, wait
from unittest import mock

from django.db import connection

from tests.support import in_process
from tests.support.services import eventually


def waiting_for_locks():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]


def interleave(first, module, function, second, when=lambda *_, **__: True):
    """Stops `first` as it calls that function, until `second` has ended or waits for a lock.

    They run as if on two servers. `when` chooses among several calls. Gives both answers.
    """
    real, reached, go_on = getattr(module, function), threading.Event(), threading.Event()

    def stopping(*args, **kwargs):
        if not reached.is_set() and when(*args, **kwargs):
            reached.set()
            assert go_on.wait(20)
        return real(*args, **kwargs)

    def elsewhere():
        in_process.use_process(1)
        return second()

    with mock.patch.object(module, function, stopping), ThreadPoolExecutor(2) as threads:
        one = threads.submit(first)
        try:
            assert reached.wait(20), one.result()
            other = threads.submit(elsewhere)
            eventually(lambda: wait([other], 0.01).done or waiting_for_locks())
        finally:
            go_on.set()
        return one.result(), other.result()
