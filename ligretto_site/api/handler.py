"""One HTTP request over ASGI: count it, read it, give it to Django, and send the answer.

Django's own ASGI handler starts a thread, and so a connection, for each request. This calls its
synchronous handler on a thread of a pool, as a WSGI server would.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import lru_cache, partial
from io import BytesIO

from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.http import HttpResponseBase
from django.urls import Resolver404, ResolverMatch, resolve
from rest_framework.permissions import SAFE_METHODS

from ligretto_site.api import bodies, headers, sending, servers
from ligretto_site.api.errors import ProblemResponse
from ligretto_site.api.short_path import ShortPath, async_view_of
from ligretto_site.core import admission, limits, rates
from ligretto_site.core.asgi import Receive, Scope, Send
from ligretto_site.core.errors import as_problem
from ligretto_site.core.logs import request_id
from ligretto_site.core.problems import invalid
from ligretto_site.core.queues import Busy, while_busy

logger = logging.getLogger("ligretto.requests")

# The delay before a 429, which slows a client that ignores Retry-After and retries at once.
FLOOD_PAUSE_SECONDS = 0.2


class HttpApplication:
    def __init__(self) -> None:
        self._django, self._short_path = BaseHandler(), ShortPath()
        self._django.load_middleware()
        # Daphne has the whole body before it calls us.
        self._read = bodies.read if servers.is_daphne() else bodies.read_as_it_arrives

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, sent = time.perf_counter(), dict(scope["headers"])
        request_id.set(headers.request_id_for(sent.get(b"x-request-id", b"")))
        try:
            path = scope["path"].removeprefix(scope.get("root_path", ""))
            match = _match_for(settings.ROOT_URLCONF, path)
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
                response[name] = value  # the CORS middleware has not seen this response
            if response.status_code == 408:
                response["Connection"] = "close"
        if response.status_code == 429:
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)
        response["X-Request-ID"] = request_id.get() or ""
        with suppress(ConnectionAbortedError):
            await sending.send_response(response, receive, send, scope["method"] != "HEAD")
        _log(scope, response.status_code, time.perf_counter() - began)

    async def _answer(
        self, match: ResolverMatch | None, scope: Scope, receive: Receive
    ) -> HttpResponseBase:
        body, method = await self._read(receive), scope["method"]
        if match and async_view_of(match, method):
            return await self._short_path.answer(_request(scope, body), match, receive)

        respond = partial(self._respond, scope, body)
        view: object = getattr(match.func, "view_class", match.func) if match else None
        row = match and match.kwargs.get(getattr(view, "queue_by", None) or "")
        if row and method not in SAFE_METHODS:
            return await while_busy(partial(admission.run_for_row, row, respond))
        # A query can make a route much slower, as `?at=` does, so it has a queue of its own.
        route = view, method, bool(scope["query_string"])
        return await while_busy(partial(admission.run_for_route, route, respond, len(body)))

    def _respond(self, scope: Scope, body: bytes) -> HttpResponseBase:
        """Runs Django's handler, on a thread. Raises Busy if the request is to be tried again."""
        request = _request(scope, body)
        signals.request_started.send(type(self), scope=scope)
        with rates.refunded_after(Busy):
            response = self._django.get_response(request)
            if not response.streaming:
                response.close()  # this sends `request_finished`
            if isinstance(response, ProblemResponse) and isinstance(response.problem, Busy):
                raise response.problem
        return response


@lru_cache(maxsize=1024)
def _match_for(urlconf: str, path: str) -> ResolverMatch | None:
    try:
        match = resolve(path, urlconf)
    except Resolver404:
        return None
    match.tried = None  # a list of every pattern before this one, of up to 20 KB
    return match


def _checks_token(match: ResolverMatch | None, method: str) -> bool:
    """Whether the route checks tokens. If not, a made-up token must not get its own rate limit."""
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
    """Logs a request without its query, which may hold an invite."""
    fields = {"method": scope["method"], "path": scope["path"], "status": status}
    fields |= {"ms": round(1000 * seconds, 1), "client": scope["client"][0]}
    logger.info("request", extra={"fields": fields})
