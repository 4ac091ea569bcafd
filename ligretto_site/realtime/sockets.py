"""What every WebSocket here shares, under any ASGI server."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import ExitStack, suppress
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http.request import split_domain_port, validate_host

from ligretto_site.core.asgi import Message, Receive, Scope, Send
from ligretto_site.core.limits import LARGEST_FRAME
from ligretto_site.core.problems import NoSuchRoute, Problem, TooLarge, invalid

# An ASGI extension of our own, with the functions `ping` and `send_at_once`.
EXTENSION = "ligretto.socket"


class Socket(AsyncWebsocketConsumer):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Channels' own loop makes a task and a thread hop for every frame. This one needs neither,
        since events come from the hub and the database is reached through `threads`."""
        self.scope, self.base_send, self.is_closed = scope, send, False
        self._extension = (scope.get("extensions") or {}).get(EXTENSION, {})
        with ExitStack() as self.until_closed:
            while (message := await receive())["type"] != "websocket.disconnect":
                if not self.is_closed:
                    await getattr(self, message["type"].replace(".", "_"))(message)
        self.is_closed = True

    async def websocket_receive(self, message: Message) -> None:
        text, data = message.get("text"), message.get("bytes")
        # `ligretto serve` refuses it sooner, as it arrives, with 1009: a code that Daphne lets no
        # application send.
        if len(data or b"" if text is None else text.encode()) > LARGEST_FRAME:
            await self.close(close_code(TooLarge()))
        else:
            await self.receive(text_data=text, bytes_data=data)

    @property
    def ping(self) -> Callable[[], Awaitable[float | None]] | None:
        """Gives a round trip in seconds, or None if unanswered. Only `ligretto serve` has it."""
        return self._extension.get("ping")  # type: ignore[no-any-return]

    def send_at_once(self, text: str) -> bool:
        """Returns False, having sent nothing, if it takes `send_text` to send it."""
        send = self._extension.get("send_at_once")
        return bool(send and not self.is_closed and send(text))

    def until_it_closes(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.until_closed.callback(task.cancel)
        return task

    async def send_text(self, text: str) -> None:
        """Some servers raise once the client has gone. Its disconnect follows in any case."""
        if not self.send_at_once(text) and not self.is_closed:
            try:
                await self.base_send({"type": "websocket.send", "text": text})
            except OSError:
                self.is_closed = True

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        if not self.is_closed:
            self.is_closed = True
            with suppress(OSError):
                await super().close(code, reason)

    async def deny(self, problem: Problem) -> None:
        self.is_closed = True
        await deny(self.scope, self.base_send, problem)


def check_host_and_origin(scope: Scope) -> None:
    """The same settings as for REST. A client that is no browser needs no Origin."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    host, origin = headers.get(b"host", ""), headers.get(b"origin")
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        raise DisallowedHost
    if origin is None or settings.CORS_ALLOW_ALL_ORIGINS or origin.partition("://")[2] == host:
        return
    if origin not in settings.CORS_ALLOWED_ORIGINS:
        raise invalid("Origin", "Ask the operator to allow pages from this origin.")


def close_code(problem: Problem) -> int:
    return 4000 + problem.status


async def deny(scope: Scope, send: Send, problem: Problem) -> None:
    """Refuses a handshake, with a problem as a REST route would, where the server can."""
    if "websocket.http.response" not in (scope.get("extensions") or {}):
        await send({"type": "websocket.close"})
        return
    headers = problem.raw_headers()
    await send(
        {"type": "websocket.http.response.start", "status": problem.status, "headers": headers}
    )
    await send({"type": "websocket.http.response.body", "body": problem.body()})


async def no_such_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await deny(scope, send, NoSuchRoute())
