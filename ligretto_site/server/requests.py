"""What Daphne's HTTP lacks: a limit on a body as it arrives, and errors that a program can read."""

from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from twisted.web import http

from ligretto_site.problems import Problem, invalid, mistake, too_large
from ligretto_site.server.sockets import raw_problem

# Closing on a client that is still sending would reset the connection, and lose our answer.
LINGER_SECONDS = 2


class Channel(http.HTTPChannel):
    """One connection."""

    transport: Any
    is_refused = False

    def refuse(self, problem: Problem) -> None:
        """Answer now, and throw away whatever else arrives."""
        if self.is_refused:
            return
        self.is_refused = True
        self.transport.write(raw_problem(problem))
        self.callLater(LINGER_SECONDS, self.transport.loseConnection)

    def dataReceived(self, data: bytes) -> None:
        if not self.is_refused:
            super().dataReceived(data)

    def lineReceived(self, line: bytes) -> None:
        if not self.is_refused:
            super().lineReceived(line)

    def _respondToBadRequestAndDisconnect(self) -> None:
        advice = "Send well-formed HTTP, with a percent-encoded URL and under 16 KB of headers."
        self.refuse(invalid("request", advice))


class Request(WebRequest):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)
        self._received = 0

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)  # in memory, where Twisted would open a file for a chunked body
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
        if not self.channel.is_refused:
            super().process()

    def handle_reply(self, message: dict[str, Any]) -> None:
        if self.server.is_stopping and self.channel:
            self.channel.persistent = False
            self.setHeader(b"Connection", b"close")
        super().handle_reply(message)

    def basic_error(self, status: int, status_text: bytes, body: str) -> None:
        if self.channel:
            self.channel.refuse(invalid("request", f"{body}.") if status == 400 else mistake())


class Factory(HTTPFactory):
    protocol = Channel

    def buildProtocol(self, addr: Any) -> Any:
        channel = super().buildProtocol(addr)
        channel.requestFactory = Request
        return channel
