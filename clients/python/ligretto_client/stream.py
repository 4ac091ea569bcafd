"""A WebSocket that comes back by itself, for as long as that can work."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from typing import Any, Literal

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from ligretto_client.connection import ANSWER_SECONDS, Connection, Retries, refusal_of

State = Literal["connecting", "live", "reconnecting", "closed"]


class Stream:
    def __init__(
        self,
        connection: Connection,
        path: Callable[[], str],
        on_state: Callable[[], None] = lambda: None,
    ) -> None:
        """`path` is asked before each connection, and says where to resume."""
        self._connection, self._path, self._on_state = connection, path, on_state
        self.state: State = "connecting"
        # Frames for the socket that is open. None hangs it up.
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._headers = connection.headers

    def send(self, frame: object) -> None:
        """It is dropped unless the socket is open."""
        if self.state == "live":
            self._outbox.put_nowait(json.dumps(frame))

    def renew_token(self) -> None:
        """A socket keeps the token of its handshake, so a new token needs a new socket."""
        if self.state == "live" and self._headers != self._connection.headers:
            self._outbox.put_nowait(None)
            self._set("reconnecting")

    def _set(self, state: State) -> None:
        self.state = state
        self._on_state()

    async def frames(self) -> AsyncGenerator[dict[str, Any], None]:
        url = self._connection.url
        retries = Retries(url, self._connection.patience)
        while True:
            self._headers, self._outbox = self._connection.headers, asyncio.Queue()
            failure: Exception
            try:
                async with connect(
                    f"ws{url.removeprefix('http')}/api/v1{self._path()}",
                    additional_headers=self._headers,
                    ping_interval=ANSWER_SECONDS / 2,
                    ping_timeout=ANSWER_SECONDS,
                    close_timeout=1,
                ) as socket:
                    retries.succeeded()
                    writing = asyncio.create_task(_write(socket, self._outbox))
                    try:
                        self._set("live")
                        async for text in socket:
                            yield json.loads(text)
                    finally:
                        writing.cancel()
                # If it was closed for a dead token or a lost seat, the next handshake says so.
                failure = ConnectionError("the stream was closed")
            except InvalidStatus as error:
                failure = refusal_of(error.response.status_code, bytes(error.response.body or b""))
            except (OSError, EOFError, WebSocketException) as error:
                failure = error
            self._set("reconnecting")
            await retries.wait_after(failure)


async def _write(socket: ClientConnection, outbox: asyncio.Queue[str | None]) -> None:
    with suppress(OSError, WebSocketException):  # the reader hears of it too
        while text := await outbox.get():
            await socket.send(text)
        await socket.close()
