"""What every DRF view here shares."""

from collections.abc import Callable
from functools import partial
from inspect import iscoroutinefunction
from typing import Any, TypeVar
from urllib.parse import quote

from django.core.exceptions import SynchronousOnlyOperation, TooManyFieldsSent
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from ligretto_site.api import idempotency
from ligretto_site.api.inputs import MOST_NAMED, Body
from ligretto_site.core import threads
from ligretto_site.core.giving_way import in_spells

Row = TypeVar("Row")


def lane_of(view: Any, request: HttpRequest) -> threads.Lane:
    """The one that the view is marked with, or else the usual one for its kind."""
    view_class, method = getattr(view, "view_class", view), request.method or ""
    handler = getattr(view_class, "get" if method == "HEAD" else method.lower(), view)
    if lane := getattr(handler, "lane", None):
        return lane if isinstance(lane, threads.Lane) else lane(request)
    if not hasattr(view_class, "permission_classes"):  # a page, such as the admin's
        return threads.slow
    return threads.reads if method in SAFE_METHODS else threads.writes


class View(GenericAPIView[Any]):
    """Like any DRF view here, it needs a token unless its `permission_classes` say otherwise."""

    # Writes that agree in this part of their URL take one thread between them, in turn.
    queue_by: str | None = None
    # For Idempotency-Key. Not where the answer holds a token, which is never stored.
    keeps_answers = True

    def initial(self, request: Request, *args: object, **kwargs: object) -> None:
        super().initial(request, *args, **kwargs)
        if request.method == "DELETE" and hasattr(self, "delete"):
            Body.read(request)
        method = (request.method or "").lower()
        write = getattr(self, method, None)
        if write and request.method not in SAFE_METHODS and not iscoroutinefunction(write):
            setattr(self, method, partial(self._write, write))

    def _write(
        self, write: Callable[..., Response], request: Request, **parts: object
    ) -> HttpResponseBase:
        key = idempotency.key_sent(request) if self.keeps_answers and request.user.pk else None
        if key is None:
            self.prepare(request)
            return write(request, **parts)
        sent, prepare = self.what_was_sent(request, key), partial(self.prepare, request)
        return idempotency.once(request, key, sent, prepare, partial(write, request, **parts))

    def prepare(self, request: Request) -> None:
        """What comes before a write, and is to be no part of its transaction."""

    def what_was_sent(self, request: Request, key: str) -> str:
        """It tells a repeat from another request with the same key. A hash of it is stored."""
        return idempotency.what_was_sent(request)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        if request.META.get("QUERY_STRING") and (ignored := self._ignored(request)):
            response["Ligretto-Ignored"] = ", ".join(ignored)
        return super().finalize_response(request, response, *args, **kwargs)

    def _ignored(self, request: Request) -> list[str]:
        """The query's unknown parameters, fit to stand in a header."""
        method = "get" if request.method == "HEAD" else (request.method or "").lower()
        known = getattr(getattr(type(self), method, None), "query_names", None)
        if known is None:
            return []
        try:
            unknown = [name for name in request.query_params if name not in known]
        except TooManyFieldsSent:  # the answer says so already
            return []
        return [quote(name[:50], safe="") for name in unknown[:MOST_NAMED] if name]

    def check_permissions(self, request: Request) -> None:
        """Which methods a route has is no secret: OPTIONS and the 405 are for anyone."""
        if request.method != "OPTIONS" and hasattr(self, (request.method or "").lower()):
            super().check_permissions(request)

    def options(self, request: HttpRequest, *args: object, **kwargs: object) -> Response:
        return Response(status=204)

    def page(self, rows: QuerySet[Any, Row], as_json: Callable[[Row], object]) -> Response:
        found = self.paginate_queryset(rows) or []
        return self.get_paginated_response([as_json(row) for row in in_spells(found)])


class WaitingView(View):
    """Its `async` methods run on the event loop, where waiting holds no thread or connection."""

    view_is_async = True

    async def dispatch(  # type: ignore[override]
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponseBase:
        method = request.method or ""
        handler: Any = getattr(self, method.lower(), None)
        if method.lower() not in self.http_method_names or not iscoroutinefunction(handler):
            return await lane_of(type(self), request).run(self._on_a_thread, request, kwargs)

        self.request = self.initialize_request(request, *args, **kwargs)
        self.headers = self.default_response_headers
        try:
            await self._check(kwargs)
            response = await handler(self.request, **kwargs)
        except Exception as error:
            response = self.handle_exception(error)
        return _rendered(self.finalize_response(self.request, response))

    async def _check(self, kwargs: dict[str, Any]) -> None:
        """Authentication, permissions and throttles get a thread only if they need the database."""
        try:
            self.initial(self.request, **kwargs)
        except SynchronousOnlyOperation:
            await threads.reads.run(self.initial, self.request, **kwargs)

    def _on_a_thread(self, request: HttpRequest, kwargs: dict[str, Any]) -> HttpResponseBase:
        return _rendered(super().dispatch(request, **kwargs))


def _rendered(response: HttpResponseBase) -> HttpResponseBase:
    """Django would start a thread to render a DRF response."""
    if isinstance(response, Response):
        response = response.render()
    if not isinstance(response, Response):
        return response
    plain = HttpResponse(response.content, status=response.status_code)
    plain.headers, plain.cookies = response.headers, response.cookies
    return plain
