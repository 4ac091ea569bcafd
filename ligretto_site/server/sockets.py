"""What Daphne's WebSockets lack."""

import asyncio
import secrets
import socket
import struct
import time
from typing import Any

from autobahn.websocket.types import ConnectionDeny
from daphne.ws_protocol import WebSocketProtocol

from ligretto_site.core.problems import Mistake, Unavailable, invalid
from ligretto_site.server.refusals import raw_problem, raw_response

MOST_UNSENT = 128 * 1024  # bytes here, and as many again in the kernel
MOST_UNREAD = 64  # frames
STALLED_SECONDS = 10
PONG_SECONDS = 5
CHECK_SECONDS = 0.05


def text_frame(text: str) -> bytes:
    """Whole and unmasked, as RFC 6455 section 5.2 has a server send it."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", 0x81, 126, size) + payload
    return struct.pack("!BBQ", 0x81, 127, size) + payload


class Backlog:
    """The bytes given to Twisted since it last had none to send: the most that it can hold.

    Twisted has no public count, but it tells a pull producer each time that it runs dry.
    """

    size = 0

    def resumeProducing(self) -> None:
        self.size = 0

    def stopProducing(self) -> None:
        """The connection is lost, which the socket hears for itself."""


class GameSocket(WebSocketProtocol):
    def __init__(self) -> None:
        super().__init__()
        self._outgoing: list[bytes] = []
        self._backlog = Backlog()
        self._is_paused = False
        self._pinged: tuple[bytes, asyncio.Future[float]] | None = None

    def onConnect(self, request: Any) -> Any:
        if not request.headers.get("sec-websocket-protocol", "").isascii():
            raise ConnectionDeny(400, "A subprotocol is ASCII")
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MOST_UNSENT)
        self.transport.unregisterProducer()  # the HTTP channel, whose work is over
        self.transport.registerProducer(self._backlog, streaming=False)
        return super().onConnect(request)

    def sendHttpErrorResponse(self, code: int, reason: str, responseHeaders: Any = None) -> None:
        problem = invalid("Upgrade", f"Send a well-formed WebSocket handshake ({reason}).")
        # Daphne's 403 is for a handshake that the application did not answer in time.
        refusal = {403: Unavailable(), 500: Mistake()}.get(code, problem)
        self.transport.write(raw_problem(refusal, self._sent))

    def _sent(self, name: str) -> bytes:
        """A header of the handshake, if it could be parsed."""
        return str(getattr(self, "http_headers", {}).get(name, "")).encode("latin-1")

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

    async def ping(self) -> float | None:
        """One round trip, in seconds. The payload is random, so no pong can be sent early."""
        if self.state != self.STATE_OPEN or self.is_backed_up:
            return None
        payload, answered = self._pinged = secrets.token_bytes(8), asyncio.Future[float]()
        self.sendPing(payload)
        sent_at = time.perf_counter()
        try:
            async with asyncio.timeout(PONG_SECONDS):
                return await answered - sent_at
        except TimeoutError:
            return None

    def onPong(self, payload: bytes) -> None:
        if self._pinged and payload == self._pinged[0] and not self._pinged[1].done():
            self._pinged[1].set_result(time.perf_counter())

    def ask_to_stop(self) -> None:
        if self.state == self.STATE_OPEN:
            self.application_queue.put_nowait({"type": "server.stopping"})

    @property
    def is_backed_up(self) -> bool:
        return bool(self.state == self.STATE_OPEN and self._backlog.size > MOST_UNSENT)

    async def drain_or_drop(self) -> None:
        """A slow reader is waited for. One that has stopped is cut off, and can resume."""
        last_position, deadline = None, 0.0
        while self.is_backed_up:
            # The backlog falls only when all of it has gone, so it cannot show progress.
            position = len(self.transport.dataBuffer), self.transport.offset
            if position != last_position:
                last_position, deadline = position, time.monotonic() + STALLED_SECONDS
            elif time.monotonic() > deadline:
                self.dropConnection(abort=True)
            await asyncio.sleep(CHECK_SECONDS)

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        """Autobahn's own writes pass through here too: the handshake, pings, pongs and closes."""
        self._backlog.size += len(data)
        super().sendData(data, *args, **kwargs)

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """Autobahn's general way to send a frame took a quarter of the time under load."""
        if binary or self.state != self.STATE_OPEN:
            return
        if not self._outgoing:
            asyncio.get_running_loop().call_soon(self._flush)
        self._outgoing.append(text_frame(content))

    def _flush(self) -> None:
        """Sends all the frames of one turn of the loop, in one system call."""
        data, self._outgoing = b"".join(self._outgoing), []
        if self.state != self.STATE_OPEN or not data:
            return
        # Not a number if the connection is lost, which Twisted then finds out for itself.
        sent = 0 if self._backlog.size else self.transport.writeSomeData(data)
        if rest := data[sent:] if isinstance(sent, int) else data:
            self.sendData(rest)

    def serverClose(self, code: int | None = None) -> None:
        self._flush()
        super().serverClose(code)

    def handle_reply(self, message: dict[str, Any]) -> None:
        """Adds ASGI's denial response, so that a refused handshake can say why."""
        if message["type"] == "websocket.http.response.start":
            self._denial = message["status"], message["headers"]
        elif message["type"] == "websocket.http.response.body":
            self.transport.write(raw_response(*self._denial, message["body"], self._sent))
            self.dropConnection(abort=False)
            self.server.protocol_disconnected(self)
        else:
            super().handle_reply(message)
