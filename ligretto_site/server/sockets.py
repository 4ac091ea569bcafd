"""What Daphne's WebSockets lack."""

from http import HTTPStatus
from typing import Any

from daphne.ws_protocol import WebSocketProtocol


def raw_response(status: int, headers: list[tuple[bytes, bytes]], body: bytes) -> bytes:
    """The last words on a connection that Twisted's HTTP layer no longer serves."""
    lines = [
        f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode(),
        *(name + b": " + value for name, value in headers),
        b"Content-Length: %d" % len(body),
        b"Connection: close",
    ]
    return b"\r\n".join([*lines, b"", body])


class GameSocket(WebSocketProtocol):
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
