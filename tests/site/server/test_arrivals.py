"""Requests that are slow to arrive."""

import json
import resource
import select
from contextlib import ExitStack

import psutil
import pytest

from tests.support import raw
from tests.support.players import Site
from tests.support.server import Server
from tests.support.services import eventually

ARRIVALS = "ligretto_site.core.partial_requests"
HEAD = b"POST /api/v1/guests HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
WHOLE = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
SIZED, CHUNKED = (
    HEAD + b"Content-Length: 900000\r\n\r\n",
    HEAD + b"Transfer-Encoding: chunked\r\n\r\n",
)

on_each_server = pytest.mark.parametrize("start", [raw.SERVE, raw.UVICORN], ids=["ours", "uvicorn"])


def server_with(folder, start, **constants):
    server = Server(folder, serving=raw.tuned(ARRIVALS, start, **constants), DATABASE_URL="")
    if start != raw.SERVE:
        server.fill_database()
    return server


def code(connection):
    return json.loads(raw.answer(connection).body)["code"]


def answered(*connections):
    return select.select(connections, [], [], 0)[0]


@on_each_server
def test_a_request_has_a_deadline_however_it_trickles(tmp_path, start):
    beginnings = [SIZED, CHUNKED + b"fffff\r\n", *([b"GET /", HEAD] if start == raw.SERVE else [])]
    with server_with(tmp_path, start, DEADLINE_SECONDS=0.5) as server, ExitStack() as opened:
        idle = opened.enter_context(raw.send(server, WHOLE[:9]))
        idle.sendall(WHOLE[9:])
        assert raw.answer(idle).status == 200

        for slow in [opened.enter_context(raw.send(server, each)) for each in beginnings]:
            eventually(lambda slow=slow: answered(slow) or slow.sendall(b"x"), seconds=10)
            assert code(slow) == "request_timeout"

        # The time between requests does not count, and a later one has a deadline of its own.
        assert not answered(idle)
        idle.sendall(SIZED)
        assert code(idle) == "request_timeout"
    assert "Traceback" not in server.log()


@on_each_server
def test_hogs_give_way_and_small_requests_do_not(tmp_path, start):
    with server_with(tmp_path, start, MOST_HELD=2**20) as server, ExitStack() as opened:
        match = Site(server.url).game()
        small = opened.enter_context(raw.send(server, HEAD + b"Content-Length: 2\r\n\r\n{"))
        hogs = [opened.enter_context(raw.send(server, SIZED + b" " * 400_000)) for _ in range(12)]
        eventually(lambda: len(answered(*hogs)) >= 10)
        assert {code(hog) for hog in answered(*hogs)} == {"unavailable"}
        small.sendall(b"}")
        assert raw.answer(small).status == 201
        match.play(0, "flip")
    assert "Traceback" not in server.log()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process.")
def test_running_out_of_descriptors_is_logged(tmp_path):
    with Server(tmp_path, DATABASE_URL="") as server:
        process = psutil.Process(server.process.pid)
        process.rlimit(resource.RLIMIT_NOFILE, (process.num_fds() + 5,) * 2)
        with ExitStack() as opened:
            for _ in range(30):
                opened.enter_context(raw.send(server, b""))
            eventually(lambda: "Out of file descriptors" in server.log(), seconds=10)
        eventually(server.is_ready)
