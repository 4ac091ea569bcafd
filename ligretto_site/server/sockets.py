"""Daphne's WebSockets, with back-pressure, timed pings, faster frames and coded refusals."""

import asyncio
import secrets
import socket
import struct
import time
from typing import Any

from autobahn.websocket.types import ConnectionDeny
from daphne.ws_protocol import WebSocketProtocol

from ligretto_site.core.problems import Mistake, Unavailable, invalid
from ligretto_site.realtime.sockets import close_code
from ligretto_site.server.refusals import raw_problem, raw_response

MOST_UNSENT = 128 * 1024  # bytes here, and as many again in the kernel
MOST_UNREAD = 64  # frames
STALLED_SECONDS = 10
# With a ping every 10 seconds, a dead line is known within 15.
PONG_SECONDS = 4
CHECK_SECONDS = 0.05
# The first byte of a frame that is not fragmented.
TEXT, PING, PONG = 0x81, 0x89, 0x8A


def text_frame(text: str) -> bytes:
    """Encodes text as one unmasked server frame (RFC 6455, section 5.2)."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", TEXT, 126, size) + payload
    return struct.pack("!BBQ", TEXT, 127, size) + payload


def short_payload(data: bytes) -> bytes | None:
    """The unmasked payload, if the data is exactly one client's frame of under 1 KB."""
    if not 6 <= len(data) < 1024 or data[1] < 0x80:
        return None
    size, start = (data[1] & 0x7F, 6) if data[1] < 0xFE else (int.from_bytes(data[2:4]), 8)
    if len(data) != start + size or (start == 8 and (size < 126 or data[1] == 0xFF)):
        return None
    mask = (data[start - 4 : start] * (size // 4 + 1))[:size]
    return (int.from_bytes(data[start:]) ^ int.from_bytes(mask)).to_bytes(size)


class Backlog:
    """Counts the bytes given to Twisted since its buffer was last empty: the most it can hold.

    Twisted has no public count, but it tells a pull producer each time that it runs dry.
    """

    size = 0

    def resumeProducing(self) -> None:
        self.size = 0

    def stopProducing(self) -> None:
        """Does nothing: the socket hears of a lost connection for itself."""


class GameSocket(WebSocketProtocol):
    def __init__(self) -> None:
        super().__init__()
        self._outgoing: list[bytes] = []
        self._backlog = Backlog()
        self._is_paused = False
        self.extension: dict[str, Any] = {}
        self._pinged: tuple[bytes, asyncio.Future[float]] | None = None

    def onConnect(self, request: Any) -> Any:
        if not request.headers.get("sec-websocket-protocol", "").isascii():
            raise ConnectionDeny(400, "A subprotocol is ASCII")
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MOST_UNSENT)
        self.transport.unregisterProducer()  # the HTTP channel, whose work is over
        self.transport.registerProducer(self._backlog, streaming=False)
        return super().onConnect(request)

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # Autobahn's future holds this socket, which would then be kept until a full collection.
        self.is_closed = None
        self.extension = {}  # the dict holds this socket's methods, so it would keep it alive too

    def sendHttpErrorResponse(self, code: int, reason: str, responseHeaders: Any = None) -> None:
        problem = invalid("Upgrade", f"Send a well-formed WebSocket handshake ({reason}).")
        # Daphne's 403 is for a handshake that the application did not answer in time.
        refusal = {403: Unavailable(), 500: Mistake()}.get(code, problem)
        self.transport.write(raw_problem(refusal, self._sent))

    def _sent(self, name: str) -> bytes:
        """A header of the handshake, if it could be parsed."""
        return str(getattr(self, "http_headers", {}).get(name, "")).encode("latin-1")

    def dataReceived(self, data: bytes) -> None:
        """Parses the usual short move or pong directly, since Autobahn's general parser is slow."""
        is_at_rest = self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingPending
        )
        if is_at_rest and (payload := short_payload(data)) is not None:
            if data[0] == TEXT and payload.isascii():
                self.onMessage(payload, isBinary=False)
                return
            if data[0] == PONG and self._pinged and payload == self._pinged[0]:
                self.onPong(payload)
                return
        super().dataReceived(data)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        super().onMessage(payload, isBinary)
        if not self._is_paused and self.application_queue.qsize() > MOST_UNREAD:
            self._pace_reading()

    def _pace_reading(self) -> None:
        """Pauses reading from the socket until the frames already queued have been handled."""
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
        """Times a round trip in seconds, or gives None. A random payload prevents early pongs."""
        if self.state != self.STATE_OPEN or self.is_backed_up:
            return None
        payload, answered = self._pinged = secrets.token_bytes(8), asyncio.Future[float]()
        self._outgoing.append(bytes([PING, len(payload)]) + payload)
        sent_at = time.perf_counter()
        self._flush()
        try:
            async with asyncio.timeout(PONG_SECONDS):
                return await answered - sent_at
        except TimeoutError:
            return None

    def onPong(self, payload: bytes) -> None:
        if self._pinged and payload == self._pinged[0] and not self._pinged[1].done():
            self._pinged[1].set_result(time.perf_counter())
            self.last_ping = time.time()  # Daphne need not send a ping of its own

    def ask_to_stop(self) -> None:
        if self.state == self.STATE_OPEN and self.extension.get("hears_of_stop"):
            self.application_queue.put_nowait({"type": "server.stopping"})
        elif self.state == self.STATE_OPEN:
            self.serverClose(close_code(Unavailable()))

    @property
    def is_backed_up(self) -> bool:
        return bool(self.state == self.STATE_OPEN and self._backlog.size > MOST_UNSENT)

    async def drain_or_drop(self) -> None:
        """Waits for a slow reader to catch up. Drops a stalled reader, which can then resume."""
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
        """Counts each write in the backlog, even Autobahn's handshake, pings, pongs and closes."""
        self._backlog.size += len(data)
        super().sendData(data, *args, **kwargs)

    def send_at_once(self, text: str) -> bool:
        """Sends text, or returns False if the sender should wait for a slow reader first."""
        if self.state != self.STATE_OPEN or self._backlog.size > MOST_UNSENT:
            return False
        self.serverSend(text)
        return True

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """Queues text for `_flush`. Autobahn's own send takes a quarter of the time under load."""
        if self.state != self.STATE_OPEN:
            return
        if binary:
            self._flush()
            super().serverSend(content, binary)
            return
        if not self._outgoing:
            asyncio.get_running_loop().call_soon(self._flush)
        self._outgoing.append(text_frame(content))

    def _flush(self) -> None:
        """Sends all the frames of one turn of the loop, in one system call."""
        data, self._outgoing = b"".join(self._outgoing), []
        if self.state != self.STATE_OPEN or not data:
            return
        # `sent` is not a number if the connection is lost, which Twisted finds out for itself.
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
