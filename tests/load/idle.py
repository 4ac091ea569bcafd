"""Sockets that only listen."""

import base64
import os
import socket
from contextlib import ExitStack, contextmanager

import httpx
import psutil

SOCKETS = 2000


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def open_lobbies(server):
    """One for every four sockets, each with its host's token."""
    lobbies = []
    with httpx.Client(base_url=f"{server.url}/api/v1", timeout=60) as http:
        for _ in range(SOCKETS // 4):
            token = f"Bearer {http.post('/guests').json()['token']}"
            lobbies.append(
                (http.post("/games", headers={"Authorization": token}).json()["id"], token)
            )
    return lobbies


@contextmanager
def idle_sockets(server, lobbies):
    """They answer no ping, so they are good for the 50 seconds until the server drops them."""
    with ExitStack() as stack:
        for game_id, token in lobbies:
            opened = [knock(server.port, game_id, token) for _ in range(4)]
            for each in opened:
                assert stack.enter_context(each).recv(4096).startswith(b"HTTP/1.1 101")
        yield
        assert len(psutil.Process(server.process.pid).net_connections()) > SOCKETS


def knock(port, game_id, token):
    connection = socket.create_connection(("127.0.0.1", port), timeout=30)
    lines = [
        f"GET /api/v1/games/{game_id}/stream HTTP/1.1",
        f"Host: 127.0.0.1:{port}",
        f"Authorization: {token}",
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}",
    ]
    connection.sendall("\r\n".join([*lines, "", ""]).encode())
    return connection
