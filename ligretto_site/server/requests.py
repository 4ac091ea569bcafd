"""What Daphne's HTTP lacks: limits on a request as it arrives, and coded errors."""

import asyncio
from string import punctuation
from typing import Any
from urllib.parse import quote

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from twisted.web import http

from ligretto_site.core.partial_requests import partial_requests
from ligretto_site.core.problems import Mistake, Problem, invalid, too_large
from ligretto_site.server.private_names import HTTPChannel
from ligretto_site.server.refusals import raw_problem
from ligretto_site.server.trickle import Trickle

# Closing on a client that is still sending would reset the connection, and lose our answer.
LINGER_SECONDS = 2
STALLED_SECONDS = 120

_handshakes = Trickle()


class Channel(HTTPChannel):
    """One HTTP connection, which limits the time and memory of a request as it arrives."""

    transport: Any
    is_refused = False

    def __init__(self) -> None:
        super().__init__()
        self._partial_requests = partial_requests.here()
        self._arrived = 0  # bytes of a request that is not yet whole
        self._is_answering = False

    def refuse(self, problem: Problem) -> None:
        """Answer now, and throw away whatever else arrives."""
        if self.is_refused:
            return
        self.is_refused = True
        self.transport.write(raw_problem(problem, self._header_sent))
        self._partial_requests.release(self.refuse)
        if self.requests and self.requests[-1].content:
            self.requests[-1].content.truncate(0)
        self.callLater(LINGER_SECONDS, self.transport.loseConnection)

    def _header_sent(self, name: str) -> bytes:
        values = self.requests and self.requests[-1].requestHeaders.getRawHeaders(name.encode())
        return bytes(values[-1]) if values else b""

    def dataReceived(self, data: bytes) -> None:
        if self.is_refused:
            return
        # Data that comes during an answer is not counted: Twisted bounds it, and replays it later.
        if not self._is_answering:
            self._arrived += len(data)
        super().dataReceived(data)
        if self._arrived and not self.is_refused:
            self._partial_requests.hold(self.refuse, self._arrived)

    def allContentReceived(self) -> None:
        self._arrived, self._is_answering = 0, True
        self._partial_requests.release(self.refuse)
        super().allContentReceived()

    def requestDone(self, request: http.Request) -> None:
        self._is_answering = False
        super().requestDone(request)

    def connectionLost(self, reason: Any = None) -> None:
        self._partial_requests.release(self.refuse)
        super().connectionLost(reason)

    def lineReceived(self, line: bytes) -> None:
        if not self.is_refused:
            super().lineReceived(line)

    def headerReceived(self, line: bytes) -> bool:
        # Daphne takes this byte for a line break, but in UTF-8 it is half of a letter such as Å.
        if 0x85 in line:
            name, colon, value = line.partition(b":")
            line = name + colon + quote(value, safe=punctuation + " \t").encode()
        try:
            return bool(super().headerReceived(line))
        except ValueError:  # a Content-Length with more digits than Python will read
            self.refuse_malformed()
            return False

    def lineLengthExceeded(self, line: bytes) -> None:
        self.refuse_malformed()

    def refuse_malformed(self) -> None:
        advice = "Send well-formed HTTP, with a percent-encoded URL and under 16 KB of headers."
        self.refuse(invalid("request", advice))


class Flow:
    """A producer that Twisted pauses while the client is slow to read."""

    def __init__(self) -> None:
        self.may_send = asyncio.Event()
        self.may_send.set()

    def pauseProducing(self) -> None:
        self.may_send.clear()

    def resumeProducing(self) -> None:
        self.may_send.set()

    stopProducing = resumeProducing


class Request(WebRequest):
    _flow: Flow | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)
        self._received = 0

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)  # buffer in memory: Twisted would use a file for a chunked body
        self._check_size(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        self._check_size(self._received)
        if not self.channel.is_refused:
            super().handleContentChunk(data)

    def _check_size(self, size: int) -> None:
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.requestHeaders.removeHeader(b"Expect")
            self.channel.refuse(too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE))

    def process(self) -> None:
        if self.requestHeaders.hasHeader(b"Upgrade"):
            _handshakes.add(self._process_if_still_there)
        else:
            self._process_if_still_there()

    def _process_if_still_there(self) -> None:
        if self.channel and not self.channel.is_refused:
            super().process()

    def handle_reply(self, message: dict[str, Any]) -> None:
        if self.server.is_stopping and self.channel:
            self.channel.persistent = False
            self.setHeader(b"Connection", b"close")
        if self.channel and message.get("more_body") and self._flow is None:
            self._flow = Flow()
            self.registerProducer(self._flow, streaming=True)
        elif self.channel and self._flow and not message.get("more_body"):
            self.unregisterProducer()
        super().handle_reply(message)

    async def drain_or_drop(self) -> None:
        """Waits for a slow reader, or drops a stalled one. Daphne would buffer the whole stream."""
        if self._flow is None:
            return
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await self._flow.may_send.wait()
        except TimeoutError:
            self._drop()

    def _drop(self) -> None:
        if self.channel:
            self.channel.transport.abortConnection()

    def basic_error(self, status: int, status_text: bytes, body: str) -> None:
        if self.startedWriting:
            self._drop()
        elif self.channel:
            self.channel.refuse(invalid("request", f"{body}.") if status == 400 else Mistake())


class Factory(HTTPFactory):
    protocol = Channel

    def buildProtocol(self, addr: Any) -> Any:
        channel = super().buildProtocol(addr)
        channel.requestFactory = Request
        return channel
