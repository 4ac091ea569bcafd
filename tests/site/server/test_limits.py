"""Limits that the real server keeps, with the rates on and a cap on its memory."""

import json
import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.players import PASSWORD, Site, problem
from tests.support.server import Server

MEGABYTE = b"x" * 2**20


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), LIGRETTO_RATE_LIMITS="on") as running:
        if hasattr(resource, "prlimit"):
            psutil.Process(running.process.pid).rlimit(resource.RLIMIT_DATA, (700 * 2**20,) * 2)
        yield running
    assert "Traceback" not in running.log()


@pytest.fixture
def live(server):
    return Site(server.url)


def raw(server, head, body=()):
    """The status and code of the answer to a request that is never finished."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(head + b"\r\nHost: localhost\r\n\r\n")
        with suppress(ConnectionError):
            for part in body:
                connection.sendall(part)
        answer = json.loads(connection.recv(4096).partition(b"\r\n\r\n")[2])
    return answer["status"], answer["code"]


def test_a_huge_body_is_refused_on_its_word(server):
    head = b"POST /api/v1/guests HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 9000000000"
    assert raw(server, head) == (413, "too_large")


def test_a_chunked_body_larger_than_the_servers_memory_is_refused_as_it_arrives(server):
    chunks = (b"100000\r\n" + MEGABYTE + b"\r\n" for _ in range(800))
    head = b"POST /api/v1/guests HTTP/1.1\r\nTransfer-Encoding: chunked"
    assert raw(server, head, chunks) == (413, "too_large")
    assert server.is_ready()


@pytest.mark.parametrize(
    "head",
    [
        b"GET /api/v1/users/Zo\xc3\xab HTTP/1.1",
        b"GET /api/v1/games HTTP/1.1\r\nContent-Length: -1",
        b"GET /api/v1/games HTTP/1.1\r\nUpgrade: websocket",
        b"GET /api/v1/games HTTP/1.1\r\nIdempotency-Key: a\x00b",
        b"GET /api/v1/games HTTP/1.1\r\nA: " + b"a" * 9000 + b"\r\nB: " + b"b" * 9000,
    ],
    ids=lambda head: repr(head[-25:]),
)
def test_malformed_http_is_invalid(server, head):
    assert raw(server, head) == (400, "invalid")


def test_a_huge_frame_closes_its_socket(live):
    with live.anonymous.socket(live.lobby()) as stream:
        stream.connection.send("x" * 20_000)
        with pytest.raises(ConnectionClosed) as closed:
            stream.until("refused")
    assert closed.value.rcvd.code == 1009


def test_a_flood_of_moves_is_answered_in_order_and_limited(live):
    match = live.game()
    with match.players[0].socket(match) as stream:
        for number in range(600):
            stream.send({"id": number, "round": 1, "move": {"type": "flip"}})
        answers = [stream.until("accepted", "refused") for _ in range(600)]
    assert [answer["id"] for answer in answers] == list(range(600))
    assert {answer.get("code") for answer in answers[:40]} == {None}
    assert {answer.get("code") for answer in answers} == {None, "rate_limited"}
    assert match.read()["seq"] == 3 + sum("code" not in answer for answer in answers)
    match.play(1, "flip")


def test_moves_over_rest_are_limited_too(live):
    match = live.game()
    with ThreadPoolExecutor(40) as threads:
        flip = partial(match.send, 0, "POST", "/rounds/1/moves", {"type": "flip"})
        statuses = {answer.status_code for answer in threads.map(lambda _: flip(), range(300))}
    assert statuses == {201, 429}


def test_sockets_and_long_polls_share_a_clients_limit(live):
    match = live.lobby()
    ana, bo = match.players
    with ExitStack() as sockets:
        for _ in range(200):
            sockets.enter_context(ana.socket(match))
        with pytest.raises(InvalidStatus, match="429"):
            ana.socket(match)
        assert problem(match.send(ana, "GET", "/events?after=2&wait=1")) == (429, "rate_limited")
        sockets.enter_context(bo.socket(match))
    match.send(ana, "GET", "/events?after=2&wait=0.1").raise_for_status()


def test_changing_a_password_revokes_other_tokens_and_closes_their_sockets(live):
    ana = live.user("changer")
    match = live.game(players=[ana, live.guest()])
    new = live.anonymous.ok("POST", "/tokens", {"username": "changer", "password": PASSWORD})
    laptop = type(ana)(live, **new)
    change = {"password": "not it", "new_password": "another long password"}
    assert problem(laptop.send("POST", "/me/password", change)) == (400, "invalid")

    with ana.socket(match) as moving, ana.socket(match) as idle:
        assert moving.move("flip")["type"] == "accepted"
        laptop.ok("POST", "/me/password", {**change, "password": PASSWORD})
        with suppress(ConnectionClosed):
            assert moving.move("flip")["code"] == "unauthenticated"
        with pytest.raises(ConnectionClosed) as closed:
            idle.until("nothing")
    assert closed.value.rcvd.code == 4401
    laptop.get("/me")
    live.anonymous.ok(
        "POST", "/tokens", {"username": "changer", "password": change["new_password"]}
    )
