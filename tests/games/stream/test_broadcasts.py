"""The stream against broadcasts that are dropped, repeated or out of order."""

import asyncio
import json

import pytest
from asgiref.testing import ApplicationCommunicator

from games.stream.topics import games
from ligretto_site.asgi import sockets
from ligretto_site.realtime import hub as hub_module


@pytest.fixture
def match(site, monkeypatch):
    monkeypatch.setattr(hub_module, "RECHECK_SECONDS", 0.05)
    return site.game()


def listen(match, count, meanwhile):
    """The first frames that a socket is sent after its snapshot."""

    async def session():
        scope = {
            "type": "websocket",
            "path": f"/api/v1{match.path}/stream",
            "query_string": b"",
            "headers": [],
            "client": ["127.0.0.1", 0],
            "subprotocols": [],
        }
        socket = ApplicationCommunicator(sockets, scope)
        await socket.send_input({"type": "websocket.connect"})
        for _accept_and_snapshot in range(2):
            await socket.receive_output(20)
        await asyncio.to_thread(meanwhile)
        frames = [json.loads((await socket.receive_output(20))["text"]) for _ in range(count)]
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(20)
        return frames

    return asyncio.run(session())


@pytest.mark.parametrize("delivered", [[], [0], [3], [2, 0, 1, 3], [1, 1, 0, 0, 3, 2]], ids=str)
def test_every_event_arrives_once_and_in_order(match, monkeypatch, delivered):
    held, announce = [], games.announce
    monkeypatch.setattr(games, "announce", lambda *broadcast: held.append(broadcast))

    def four_moves_badly_broadcast():
        match.play(0, *["flip"] * 4)
        for index in delivered:
            announce(*held[index])

    assert listen(match, 4, four_moves_badly_broadcast) == match.events(after=3)


def test_an_idle_socket_gets_heartbeats(match, monkeypatch):
    monkeypatch.setattr(hub_module, "HEARTBEAT_SECONDS", 0.01)
    assert listen(match, 2, lambda: None) == [{"type": "heartbeat", "seq": 3}] * 2


def test_a_failed_broadcast_does_not_fail_a_committed_move(match, monkeypatch):
    monkeypatch.setattr(games, "announce", lambda *_: 1 / 0)
    assert match.move(0, "flip").status_code == 201
