"""Timing one request again and again, while a load runs in a process of its own."""

import http.client
import json
import multiprocessing
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median, quantiles

LONGEST_LOAD_SECONDS = 120


class Client:
    """As light as can be, since it shares the cores with the server."""

    def __init__(self, server, token=""):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=100)
        self.headers = {"Content-Type": "application/json"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    def send(self, method, path, body=None):
        self.connection.request(method, path, body and json.dumps(body), self.headers)
        answer = self.connection.getresponse()
        return answer.status, answer.read()


class Times(list):
    """In milliseconds."""

    refused = 0

    def __iadd__(self, more):
        self.refused += more.refused
        return super().__iadd__(more)

    @property
    def median(self):
        return median(self)

    @property
    def p95(self):
        return quantiles(self, n=20, method="inclusive")[-1]


def timed(request, seconds, pause=0.043, must_work=True):
    times, ends = Times(), time.monotonic() + seconds
    while time.monotonic() < ends or len(times) < 5:
        time.sleep(pause)
        began = time.perf_counter()
        status, body = request()
        times.append(1000 * (time.perf_counter() - began))
        assert status < 300 or not must_work, body
        times.refused += status >= 300
    return times


def flipping(server, match):
    client, path = Client(server, match.players[0].token), f"/api/v1{match.path}/rounds/1/moves"
    return lambda: client.send("POST", path, {"type": "flip"})


def refused(statuses):
    return sum(count for status, count in statuses.items() if status >= 400)


@contextmanager
def meanwhile(*clients):
    """Each client is a generator of statuses. Gives their count, which is filled at the end."""
    context = multiprocessing.get_context("fork")
    stop, counts = context.Event(), context.SimpleQueue()

    def run():
        ends = time.monotonic() + LONGEST_LOAD_SECONDS

        def one(client):
            seen = Counter()
            for status in client():
                seen[status] += 1
                if stop.is_set() or time.monotonic() > ends:
                    break
            return seen

        statuses = Counter(failed=1)
        try:
            with ThreadPoolExecutor(len(clients)) as threads:
                statuses = sum(threads.map(one, clients), Counter())
        finally:
            counts.put(statuses)

    process, statuses = context.Process(target=run), Counter()
    process.start()
    statuses.is_running = counts.empty
    try:
        yield statuses
    finally:
        stop.set()
        statuses.update(counts.get())
        process.join()
    assert "failed" not in statuses
