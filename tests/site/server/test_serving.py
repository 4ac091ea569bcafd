import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from tests.support.players import Match, Site, problem
from tests.support.server import ROOT, Server
from tests.support.services import eventually


@pytest.mark.parametrize("preset", ["tabletop", "online"])
def test_a_match_is_played_with_a_socket_listening_and_survives_a_restart(tmp_path, preset):
    with Server(tmp_path) as server:
        example = [sys.executable, ROOT / "examples/play_match.py", "--url", server.url]
        with subprocess.Popen(
            [*example, "--preset", preset, "--points", "15"], stdout=subprocess.PIPE, text=True
        ) as playing:
            anonymous = Site(server.url).anonymous
            match = Match(playing.stdout.readline().split()[1], [anonymous])
            with anonymous.socket(match, "?after=0") as socket:
                assert "Winner: " in playing.stdout.read()
                game = match.read()
                heard = socket.events_through(game["seq"])
        server.restart()
        assert (game["status"], playing.returncode) == ("finished", 0)
        assert (match.read(), match.events()) == (game, heard)


def test_waiting_long_polls_hold_no_thread_and_all_hear_the_next_event(tmp_path):
    """On a server of its own, since a pool keeps the threads that earlier tests made it start."""
    with Server(tmp_path) as server, ThreadPoolExecutor(150) as threads:
        match, process = Site(server.url).game(), psutil.Process(server.process.pid)
        polls = [threads.submit(match.read, "/events?after=3&wait=30") for _ in range(150)]
        eventually(lambda: len(process.net_connections()) > 150)
        # A database connection belongs to a thread, so this bounds those too.
        assert process.num_threads() < 20
        [move] = match.play(0, "flip")
        assert all(poll.result()["events"] == [move] for poll in polls)


def test_a_long_poll_with_no_news_ends_empty(live):
    assert live.game().read("/events?after=3&wait=0.1") == {"events": [], "seq": 3}


def test_a_chunked_body_is_read(live):
    headers = {"Content-Type": "application/json"}
    chunks = iter([b'{"name": ', b'"chunked"}'])
    response = live.anonymous.send("POST", "/guests", content=chunks, headers=headers)
    assert response.json()["user"]["username"] == "chunked"


def test_a_large_body_is_too_large(live):
    response = live.anonymous.send("POST", "/guests", {"name": "x" * 2_000_000})
    assert problem(response) == (413, "too_large")


@pytest.mark.parametrize(
    "path",
    [
        "/healthz",
        "/readyz/",
        "/api/v1/docs",
        "/api/v1/schema",
        "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js",
    ],
)
def test_what_stands_beside_the_api_is_served(server, path):
    assert httpx.get(server.url + path, timeout=60).status_code == 200
