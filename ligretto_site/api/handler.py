"""One HTTP request over ASGI: count it, read it, give it to Django, and send the answer."""

import asyncio
import logging
import time
from collections.abc import Awaitable
from contextlib import aclosing, suppress
from io import BytesIO
from typing import TypeVar

from asgiref.sync import iscoroutinefunction
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponseBase
from django.urls import ResolverMatch
from rest_framework.permissions import SAFE_METHODS

from ligretto_site.api import bodies, headers, servers, stacks
from ligretto_site.api.errors import ProblemResponse
from ligretto_site.api.streaming import Streamed
from ligretto_site.api.views import lane_of
from ligretto_site.core import limits, threads, turns
from ligretto_site.core.asgi import Receive, Scope, Send
from ligretto_site.core.errors import as_problem
from ligretto_site.core.logs import request_id
from ligretto_site.core.problems import invalid

T = TypeVar("T")

logger = logging.getLogger("ligretto.requests")

# A client that ignores Retry-After asks again the moment it is answered, so this slows its flood.
FLOOD_PAUSE_SECONDS = 0.2


class HttpApplication:
    def __init__(self) -> None:
        self._on_a_thread, self._on_the_loop = stacks.OnAThread(), stacks.OnTheLoop()
        # Daphne has the whole body before it calls us.
        self._read = bodies.read if servers.is_daphne() else bodies.read_as_it_arrives

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, sent = time.perf_counter(), dict(scope["headers"])
        request_id.set(headers.request_id_for(sent.get(b"x-request-id", b"")))
        try:
            path = scope["path"].removeprefix(scope.get("root_path", ""))
            match = stacks.match_for(settings.ROOT_URLCONF, path)
            checks_token = _checks_token(match, scope["method"])
            limits.REQUESTS.take_here(limits.payer(scope) if checks_token else scope["client"][0])
            response = await self._answer(match, scope, receive)
            if checks_token and response.status_code == 401:
                limits.charge_address_too(scope)
        except ConnectionAbortedError:
            return
        except Exception as error:
            response = ProblemResponse(as_problem(error))
            for name, value in headers.cors(sent.get(b"origin", b"")).items():
                response[name] = value  # it has passed no middleware
            if response.status_code == 408:
                response["Connection"] = "close"
        if response.status_code == 429:
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)
        response["X-Request-ID"] = request_id.get() or ""
        if isinstance(response, Streamed):
            await _stream(response, receive, send, with_body=scope["method"] != "HEAD")
        else:
            await _send(response, send, with_body=scope["method"] != "HEAD")
        _log(scope, response.status_code, time.perf_counter() - began)

    async def _answer(
        self, match: ResolverMatch | None, scope: Scope, receive: Receive
    ) -> HttpResponseBase:
        body = await self._read(receive)
        request = _request(scope, body)
        if match is None:
            return await threads.reads.run(self._on_a_thread.answer, request)
        if not iscoroutinefunction(match.func):
            return await self._in_its_lane(match, request, body)
        answering = self._on_the_loop.answer(request)
        # A write is seen through, whether or not its sender stays for the answer.
        is_read = request.method in SAFE_METHODS
        return await (_unless_disconnected(answering, receive) if is_read else answering)

    async def _in_its_lane(
        self, match: ResolverMatch, request: ASGIRequest, body: bytes
    ) -> HttpResponseBase:
        lane = lane_of(match.func, request)
        queue_by = getattr(getattr(match.func, "view_class", None), "queue_by", None)
        key = None if request.method in SAFE_METHODS else match.kwargs.get(queue_by or "")

        async def attempt() -> HttpResponseBase:
            response = await lane.run(self._on_a_thread.answer, _request(dict(request.scope), body))
            if isinstance(response, ProblemResponse) and isinstance(response.problem, turns.Busy):
                raise response.problem
            return response

        return await turns.in_turn(key, attempt)


def _checks_token(match: ResolverMatch | None, method: str) -> bool:
    """Where nothing looks at a token, a made-up one would do as well as any."""
    view = getattr(match.func, "view_class", None) if match else None
    return method != "OPTIONS" and bool(getattr(view, "authentication_classes", None))


def _request(scope: Scope, body: bytes) -> ASGIRequest:
    try:
        request = ASGIRequest(scope, BytesIO(body))
    except (ValueError, LookupError):
        raise invalid("headers", "Send a well-formed Content-Type and query.") from None
    # Without this, DRF reads a chunked body as empty.
    request.META["CONTENT_LENGTH"] = str(len(body))
    return request


def _log(scope: Scope, status: int, seconds: float) -> None:
    """Without the query, which may hold an invite."""
    fields = {"method": scope["method"], "path": scope["path"], "status": status}
    fields |= {"ms": round(1000 * seconds, 1), "client": scope["client"][0]}
    logger.info("request", extra={"fields": fields})


async def _unless_disconnected(waiting: Awaitable[T], receive: Receive) -> T:
    work, disconnect = asyncio.ensure_future(waiting), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([work, disconnect], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ConnectionAbortedError
        return work.result()
    finally:
        work.cancel()
        disconnect.cancel()


async def _send(response: HttpResponseBase, send: Send, with_body: bool) -> None:
    body = b"".join(response)
    if response.status_code != 204:
        response["Content-Length"] = len(body)
    await _start(response, send)
    await send({"type": "http.response.body", "body": body if with_body else b""})


async def _stream(response: Streamed, receive: Receive, send: Send, with_body: bool) -> None:
    """If it fails part-way, the server drops the connection, so the client can tell."""

    async def send_chunks() -> None:
        async with aclosing(response.rest) as rest:
            await _start(response, send)
            chunk = response.first if with_body else None
            while chunk is not None:
                if chunk:
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
                chunk = await anext(rest, None)
        await send({"type": "http.response.body", "body": b""})

    with suppress(ConnectionAbortedError):
        await _unless_disconnected(send_chunks(), receive)


async def _start(response: HttpResponseBase, send: Send) -> None:
    headers = [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
    for cookie in response.cookies.values():
        headers.append((b"Set-Cookie", cookie.OutputString().encode()))
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
