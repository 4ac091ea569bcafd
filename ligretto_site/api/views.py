"""What every DRF view here shares."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from inspect import iscoroutinefunction
from io import BytesIO
from typing import Any, TypeVar
from urllib.parse import quote

from django.core.exceptions import TooManyFieldsSent
from django.core.handlers.asgi import ASGIRequest
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import ForcedAuthentication, Request
from rest_framework.response import Response

from ligretto_site.api import idempotency
from ligretto_site.api.caching import revalidated
from ligretto_site.api.inputs import MOST_NAMED, Body
from ligretto_site.api.media import JsonRenderer, json_response
from ligretto_site.api.paging import PageQuery
from ligretto_site.core import threads
from ligretto_site.core.asgi import Scope
from ligretto_site.core.database.locks import lock_users
from ligretto_site.core.offload import offload

Row = TypeVar("Row")

# The parts of an ASGI scope that make a request, and can be pickled.
SCOPE_KEPT = ("method", "scheme", "server", "root_path", "path", "query_string", "headers")


class View(GenericAPIView[Any]):
    """Like any DRF view here, it needs a token unless its `permission_classes` say otherwise."""

    # A URL parameter's name. Writes with the same value of it queue, and so use one thread.
    queue_by: str | None = None
    # Whether answers are stored for Idempotency-Key. Turn it off if an answer holds a token.
    keeps_answers = True
    # Whether `get` answers with an ETag and gzip. Turn it off if it streams, or must not be stored.
    has_etag = True
    # A page of a list with more rows than this is made in a child process.
    long_page = 100

    def initial(self, request: Request, *args: object, **kwargs: object) -> None:
        super().initial(request, *args, **kwargs)
        name = (request.method or "").lower()
        method = getattr(self, name, None)
        if not method or name == "options" or iscoroutinefunction(method):
            return
        if request.method not in SAFE_METHODS:
            if not getattr(method, "takes_a_body", name != "delete"):
                Body.read(request)
            setattr(self, name, partial(self._write, method))
        elif self.has_etag:
            setattr(self, name, partial(revalidated, method))

    def _write(
        self, write: Callable[..., Response], request: Request, **parts: object
    ) -> HttpResponseBase:
        key = idempotency.key_sent(request) if self.keeps_answers and request.user.pk else None
        prepare, as_caller = partial(self.prepare, request), partial(self._as_caller, request)
        if key is None:
            prepare()
            with as_caller():
                return write(request, **parts)
        sent, act = self.what_was_sent(request, key), partial(write, request, **parts)
        return idempotency.once(request, key, sent, prepare, as_caller, act)

    @contextmanager
    def _as_caller(self, request: Request) -> Iterator[None]:
        """Opens the write's transaction, locking the caller against erasure, merge or sign-out."""
        with transaction.atomic():
            lock_users(self.changed_users(request), acting=request.user.pk)
            if authenticator := request.successful_authenticator:
                authenticator.authenticate(request)  # the token may have been revoked meanwhile
            yield

    def changed_users(self, request: Request) -> Collection[int]:
        """The ids of the users whose accounts the write changes. Their other writes then wait."""
        return ()

    def prepare(self, request: Request) -> None:
        """Does the slow part of a write, before the write's transaction begins."""

    def what_was_sent(self, request: Request, key: str) -> str:
        """Returns the text whose stored hash tells a retry from another request with its key."""
        return idempotency.what_was_sent(request)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        if request.META.get("QUERY_STRING") and (ignored := self._ignored(request)):
            response["Ligretto-Ignored"] = ", ".join(ignored)
        return super().finalize_response(request, response, *args, **kwargs)

    def _ignored(self, request: Request) -> list[str]:
        """Returns the names of the query's unknown parameters, escaped for use in a header."""
        method = "get" if request.method == "HEAD" else (request.method or "").lower()
        known = getattr(getattr(type(self), method, None), "query_names", None)
        if known is None:
            return []
        try:
            unknown = [name for name in request.query_params if name not in known]
        except TooManyFieldsSent:  # the response already reports this error
            return []
        return [quote(name[:50], safe="") for name in unknown[:MOST_NAMED] if name]

    def check_permissions(self, request: Request) -> None:
        """Checks permissions, except for OPTIONS and a 405: a route's methods are no secret."""
        if request.method != "OPTIONS" and hasattr(self, (request.method or "").lower()):
            super().check_permissions(request)

    def options(self, request: HttpRequest, *args: object, **kwargs: object) -> Response:
        return Response(status=204)

    def page(self, rows: QuerySet[Any, Row], as_json: Callable[[Row], object]) -> HttpResponse:
        return self.page_at_once(rows, lambda found: list(map(as_json, found)))

    def page_at_once(
        self, rows: QuerySet[Any, Row], as_json: Callable[[list[Row]], Sequence[object]]
    ) -> HttpResponse:
        """Like `page`, but converts all rows in one call. A child process makes a long page."""
        request: Any = self.request
        may_be_long = PageQuery.read(request)["limit"] > self.long_page
        if may_be_long and threads.can_release_connection() and rows[self.long_page :].exists():
            scope = {name: it for name, it in request.scope.items() if name in SCOPE_KEPT}
            caller = ForcedAuthentication(request.user, request.auth)
            return json_response(offload(_page_of, type(self), scope, self.kwargs, caller))
        return self.get_paginated_response(as_json(list(self.paginate_queryset(rows) or [])))


def _page_of(view_class: Any, scope: Scope, parts: dict[str, Any], caller: Any) -> bytes:
    """Renders a page in a child process, by calling `get` again for a request already checked."""
    view, request = view_class(), ASGIRequest(scope, BytesIO())
    view.setup(request, **parts)
    view.request = Request(request, authenticators=[caller])
    return JsonRenderer().render(view.get(view.request, **parts).data)
