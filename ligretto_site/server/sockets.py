"""What Daphne's WebSockets lack."""

import asyncio
import socket
import struct
import time
from http import HTTPStatus
from typing import Any

from autobahn.websocket.types import ConnectionDeny
from daphne.ws_protocol import WebSocketProtocol

from ligretto_site.problems import Problem, invalid, mistake, unavailable

MOST_UNSENT = 128 * 1024  # bytes here, and as many again in the kernel
MOST_UNREAD = 64  # frames
STALLED_SECONDS = 10
CHECK_SECONDS = 0.05


def raw_response(status: int, headers: list[tuple[bytes, bytes]], body: bytes) -> bytes:
    """The last words on a connection that Twisted's HTTP layer no longer serves."""
    lines = [
        f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode(),
        *(name + b": " + value for name, value in headers),
        b"Content-Length: %d" % len(body),
        b"Connection: close",
    ]
    return b"\r\n".join([*lines, b"", body])


def raw_problem(problem: Problem) -> bytes:
    return raw_response(problem.status, problem.raw_headers(), problem.body())


def text_frame(text: str) -> bytes:
    """Whole and unmasked, as RFC 6455 section 5.2 has a server send it."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", 0x81, 126, size) + payload
    return struct.pack("!BBQ", 0x81, 127, size) + payload


class GameSocket(WebSocketProtocol):
    def __init__(self) -> None:
        super().__init__()
        self._outgoing: list[bytes] = []
        self._is_paused = False

    def onConnect(self, request: Any) -> Any:
        if not request.headers.get("sec-websocket-protocol", "").isascii():
            raise ConnectionDeny(400, "A subprotocol is ASCII")
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MOST_UNSENT)
        return super().onConnect(request)

    def sendHttpErrorResponse(self, code: int, reason: str, responseHeaders: Any = None) -> None:
        problem = invalid("Upgrade", f"Send a well-formed WebSocket handshake ({reason}).")
        # Daphne's 403 is for a handshake that the application did not answer in time.
        self.transport.write(raw_problem({403: unavailable(), 500: mistake()}.get(code, problem)))

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        super().onMessage(payload, isBinary)
        if not self._is_paused and self.application_queue.qsize() > MOST_UNREAD:
            self._pace_reading()

    def _pace_reading(self) -> None:
        """Leave further frames with their sender until those here are dealt with."""
        self._is_paused = self.state == self.STATE_OPEN and not self.application_queue.empty()
        if self._is_paused:
            self.transport.pauseProducing()
            asyncio.get_running_loop().call_later(CHECK_SECONDS, self._pace_reading)
        else:
            self.transport.resumeProducing()

    def onPing(self, payload: bytes) -> None:
        if not self.is_backed_up:
            super().onPing(payload)

    def ask_to_stop(self) -> None:
        if self.state == self.STATE_OPEN:
            self.application_queue.put_nowait({"type": "server.stopping"})

    @property
    def is_backed_up(self) -> bool:
        return bool(self.state == self.STATE_OPEN and self.unsent_bytes > MOST_UNSENT)

    async def drain_or_drop(self) -> None:
        """A slow reader is waited for. One that has stopped is cut off, and can resume."""
        deadline = time.monotonic() + STALLED_SECONDS
        while self.is_backed_up:
            if time.monotonic() > deadline:
                self.dropConnection(abort=True)
            await asyncio.sleep(CHECK_SECONDS)

    @property
    def unsent_bytes(self) -> int:
        """What Twisted holds because the kernel would take no more."""
        transport = self.transport
        return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """Autobahn's general way to send a frame took a quarter of the time under load."""
        if binary or self.state != self.STATE_OPEN:
            return
        if not self._outgoing:
            asyncio.get_running_loop().call_soon(self._flush)
        self._outgoing.append(text_frame(content))

    def _flush(self) -> None:
        """All the frames of one turn of the loop, in one system call."""
        data, self._outgoing = b"".join(self._outgoing), []
        if self.state != self.STATE_OPEN or not data:
            return
        # Not a number if the connection is lost, which Twisted then finds out for itself.
        sent = 0 if self.unsent_bytes else self.transport.writeSomeData(data)
        self.transport.write(data[sent:] if isinstance(sent, int) else data)

    def serverClose(self, code: int | None = None) -> None:
        self._flush()
        super().serverClose(code)

    def handle_reply(self, message: dict[str, Any]) -> None:
        """Adds ASGI's denial response, so that a refused handshake can say why."""
        if message["type"] == "websocket.http.response.start":
            self._denial = message["status"], message["headers"]
        elif message["type"] == "websocket.http.response.body":
            self.transport.write(raw_response(*self._denial, message["body"]))
            self.dropConnection(abort=False)
            self.server.protocol_disconnected(self)
        else:
            super().handle_reply(message)
