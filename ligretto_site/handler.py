"""Django over ASGI with one thread hop a request.

Django's own ASGI handler starts a thread for each request, and hops to it and back around every
middleware. This one reads the body, runs the whole synchronous stack on a pooled thread, and
sends the answer.
"""

import asyncio
import logging
import re
import secrets
import time
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponseBase
from django.utils.module_loading import import_string

from ligretto_site import limits, threads
from ligretto_site.api.errors import as_problem, problem_response
from ligretto_site.api.later import CAN_WAIT, Later
from ligretto_site.logs import request_id
from ligretto_site.problems import invalid, too_large

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

logger = logging.getLogger("ligretto.requests")

REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
# A client that ignores Retry-After asks again the moment it is answered, so this slows its flood.
FLOOD_PAUSE_SECONDS = 0.2
SLOW_PATHS = re.compile(
    r"/admin|/metrics|/api/v1/(users|tokens|me/password|schema|games/\w+/record)/?$"
)


class ApiHandler(BaseHandler):
    """Leaves out the middleware that only pages need."""

    def load_middleware(self, is_async: bool = False) -> None:
        self._view_middleware: list[Any] = []
        self._template_response_middleware: list[Any] = []
        self._exception_middleware: list[Any] = []
        chain = convert_exception_to_response(self._check_host_then_answer)
        for path in reversed(settings.API_MIDDLEWARE):
            chain = convert_exception_to_response(import_string(path)(chain))
        self._middleware_chain = chain

    def _check_host_then_answer(self, request: HttpRequest) -> HttpResponseBase:
        request.get_host()
        return self._get_response(request)  # type: ignore[attr-defined, no-any-return]


class HttpApplication:
    def __init__(self) -> None:
        self._api, self._pages = ApiHandler(), BaseHandler()
        self._api.load_middleware()
        self._pages.load_middleware()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, headers = time.perf_counter(), dict(scope["headers"])
        given = headers.get(b"x-request-id", b"").decode("latin-1")
        request_id.set(given if REQUEST_ID.fullmatch(given) else secrets.token_hex(8))
        try:
            token, address = headers.get(b"authorization", b"")[:100], scope["client"][0]
            limits.REQUESTS.take_here(token or address)
            response = await self._answer(scope, receive)
            if token and response.status_code == 401:  # or each made-up token would start afresh
                limits.REQUESTS.take_here(address)
        except ConnectionAbortedError:
            return
        except Exception as error:
            response = problem_response(as_problem(error))
            if settings.CORS_ALLOW_ALL_ORIGINS:  # it has passed no middleware
                response["Access-Control-Allow-Origin"] = "*"
        if response.status_code == 429:
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)
        response["X-Request-ID"] = request_id.get() or ""
        await _send(response, send, with_body=scope["method"] != "HEAD")
        _log(scope, response.status_code, time.perf_counter() - began)

    async def _answer(self, scope: Scope, receive: Receive) -> HttpResponseBase:
        body = await _read_body(receive)
        pool = threads.slow if SLOW_PATHS.match(scope["path"]) else threads.play
        response = await pool.run(self._run_django, scope, body)
        if isinstance(response, Later):
            await _unless_disconnected(response.complete(), receive)
        return response

    def _run_django(self, scope: Scope, body: bytes) -> HttpResponseBase:
        try:
            request = ASGIRequest(scope, BytesIO(body))
        except (ValueError, LookupError):
            raise invalid("headers", "Send a well-formed Content-Type and query.") from None
        # Without this, DRF reads a chunked body as empty.
        request.META["CONTENT_LENGTH"] = str(len(body))
        request.META[CAN_WAIT] = True
        is_api = scope["path"].startswith(("/api/", "/healthz", "/readyz", "/metrics"))
        return (self._api if is_api else self._pages).get_response(request)


def _log(scope: Scope, status: int, seconds: float) -> None:
    """Without the query, which may hold an invite."""
    fields = {"method": scope["method"], "path": scope["path"], "status": status}
    fields |= {"ms": round(1000 * seconds, 1), "client": scope["client"][0]}
    logger.info("request", extra={"fields": fields})


async def _read_body(receive: Receive) -> bytes:
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body += message.get("body", b"")
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        if not message.get("more_body"):
            return bytes(body)


async def _unless_disconnected(waiting: Awaitable[None], receive: Receive) -> None:
    work, disconnect = asyncio.ensure_future(waiting), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([work, disconnect], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ConnectionAbortedError
    finally:
        work.cancel()
        disconnect.cancel()


async def _send(response: HttpResponseBase, send: Send, with_body: bool) -> None:
    body = b"".join(response)
    if response.status_code != 204:
        response["Content-Length"] = len(body)
    headers = [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
    for cookie in response.cookies.values():
        headers.append((b"Set-Cookie", cookie.OutputString().encode()))
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": body if with_body else b""})
