"""What every WebSocket here shares, under any ASGI server."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import ExitStack, suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http.request import split_domain_port, validate_host

from ligretto_site.core.asgi import Message, Receive, Scope, Send
from ligretto_site.core.errors import as_problem
from ligretto_site.core.limits import LARGEST_FRAME
from ligretto_site.core.loops import detach
from ligretto_site.core.problems import NoSuchRoute, Problem, TooLarge, Unavailable, invalid

# An ASGI extension of our own, with the functions `ping` and `send_at_once`. A consumer sets its
# `hears_of_stop` to be sent `server.stopping`, where others are simply closed.
EXTENSION = "ligretto.socket"


class Socket(AsyncWebsocketConsumer):
    """A Channels consumer. One that needs no layer is faster with `channel_layer_alias = None`."""

    channel_layer_alias: str | None = "default"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.scope, self.base_send, self.is_closed = scope, send, False
        self._extension = (scope.get("extensions") or {}).get(EXTENSION, {})
        self._extension["hears_of_stop"] = True
        with ExitStack() as self.until_closed, suppress(StopConsumer):
            if self.channel_layer_alias:
                await super().__call__(scope, receive, send)
                return
            # Channels' own loop makes a task and a thread hop for every frame, to serve its layer.
            while True:
                await self._handle(await receive())

    async def _handle(self, message: Message) -> None:
        if not self.is_closed or message["type"] == "websocket.disconnect":
            await getattr(self, get_handler_name(message))(message)

    async def dispatch(self, message: Message) -> None:
        if not self.is_closed or message["type"] == "websocket.disconnect":
            await super().dispatch(message)

    async def websocket_disconnect(self, message: Message) -> None:
        self.is_closed = True
        await super().websocket_disconnect({"code": 1006, **message})

    async def server_stopping(self, message: Message) -> None:
        await self.close(close_code(Unavailable()))

    async def websocket_receive(self, message: Message) -> None:
        text, data = message.get("text"), message.get("bytes")
        # `ligretto serve` refuses an oversized frame sooner, as it arrives, with 1009: a code that
        # Daphne lets no application send.
        if len(data or b"" if text is None else text.encode()) > LARGEST_FRAME:
            await self.close(close_code(TooLarge()))
        else:
            await self.receive(text_data=text, bytes_data=data)

    @property
    def ping(self) -> Callable[[], Awaitable[float | None]] | None:
        """`ligretto serve`'s ping function, if any. It gives seconds, or None if unanswered."""
        return self._extension.get("ping")  # type: ignore[no-any-return]

    def send_at_once(self, text: str) -> bool:
        """Tries to send without awaiting. If this returns False, use `send_text` instead."""
        send = self._extension.get("send_at_once")
        return bool(send and not self.is_closed and send(text))

    def until_it_closes(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs `work` in a task that is cancelled when the socket closes."""
        task = self.start_task(work)
        self.until_closed.callback(task.cancel)
        return task

    def start_task(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs `work` in a task. An error closes the socket, so its client resumes or sees why."""
        task = asyncio.create_task(work)
        task.add_done_callback(self._close_if_failed)
        return task

    def _close_if_failed(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            problem = as_problem(error)
            detach(self.close(close_code(problem if problem.status < 500 else Unavailable())))

    async def send_text(self, text: str) -> None:
        """Sends text, ignoring the error some servers raise just before a client's disconnect."""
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
    """Checks Host and Origin against the same settings as REST. Only a browser needs an Origin."""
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
