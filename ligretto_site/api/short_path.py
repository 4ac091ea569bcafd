"""The short path: moves, long polls and health checks run on the event loop, and hold no thread.

Django would run each hook of a middleware on a thread, which is slow and lets one move overtake
another. So these routes pass only the setting MOVE_MIDDLEWARE, whose hooks run on the event loop.
"""

import asyncio
from collections.abc import Awaitable, Callable
from inspect import iscoroutinefunction
from typing import Any, TypeVar

from asgiref.sync import async_to_sync
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import ResolverMatch
from django.utils.deprecation import MiddlewareMixin
from django.utils.module_loading import import_string
from django.views.decorators.csrf import csrf_exempt
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from ligretto_site.api.views import View
from ligretto_site.core import threads
from ligretto_site.core.asgi import Receive

AsyncView = TypeVar("AsyncView", bound=Callable[..., Awaitable[HttpResponseBase]])


def on_the_loop(view: AsyncView) -> AsyncView:
    """Puts an `async` function view on the short path, for GET and HEAD."""
    view.short_path = {"GET": view, "HEAD": view}  # type: ignore[attr-defined]
    return view


def async_view_of(match: ResolverMatch, method: str | None) -> Any:
    """Returns the async view for this route and method, or None if it is not on the short path."""
    return getattr(match.func, "short_path", {}).get(method)


def _wrap(name: str, inner: Any) -> Any:
    """Puts one middleware around a handler, with no hop to a thread."""
    if not getattr(factory := import_string(name), "async_capable", False):
        raise ImproperlyConfigured(f"{name} cannot be in MOVE_MIDDLEWARE, as it is not async.")
    if not isinstance(middleware := factory(inner), MiddlewareMixin):
        return middleware
    before = getattr(middleware, "process_request", lambda request: None)
    after = getattr(middleware, "process_response", lambda request, response: response)

    async def call_hooks(request: HttpRequest) -> Any:
        return after(request, before(request) or await inner(request))

    return call_hooks


class ShortPath:
    def __init__(self) -> None:
        self._chain: Any = self._call_view
        for name in reversed(settings.MOVE_MIDDLEWARE):
            self._chain = _wrap(name, self._chain)

    async def answer(
        self, request: HttpRequest, match: ResolverMatch, receive: Receive
    ) -> HttpResponseBase:
        """Runs the view. A disconnect cancels a read with ConnectionAbortedError, not a write."""
        request.resolver_match = match
        if request.method not in SAFE_METHODS:
            return await self._respond(request)
        work = asyncio.ensure_future(self._respond(request))
        disconnect = asyncio.ensure_future(receive())
        try:
            await asyncio.wait([work, disconnect], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise ConnectionAbortedError
            return work.result()
        finally:
            work.cancel()
            disconnect.cancel()

    async def _respond(self, request: HttpRequest) -> HttpResponseBase:
        request.get_host()  # checks ALLOWED_HOSTS, as CommonMiddleware does for other routes
        response: HttpResponseBase = await self._chain(request)
        return response

    async def _call_view(self, request: HttpRequest) -> Any:
        match: Any = request.resolver_match
        return await async_view_of(match, request.method)(request, *match.args, **match.kwargs)


class WaitingView(View):
    """Its `async` methods are on the short path, and reach the database through `threads`."""

    view_is_async = False

    @classmethod
    def as_view(cls, **initkwargs: Any) -> Any:
        @csrf_exempt
        async def async_view(request: HttpRequest, **parts: Any) -> HttpResponseBase:
            self = cls(**initkwargs)
            self.setup(request, **parts)
            return await self.dispatch_async(request, **parts)

        view: Any = super().as_view(**initkwargs)
        names = [name for name in cls.http_method_names if cls._is_async(name)]
        view.short_path = {name.upper(): async_view for name in names}
        return view

    @classmethod
    def _is_async(cls, method: str) -> bool:
        return iscoroutinefunction(getattr(cls, "get" if method == "head" else method, None))

    def dispatch(self, request: HttpRequest, *args: Any, **parts: Any) -> HttpResponseBase:
        """Runs an `async` method synchronously, for another handler such as the test client."""
        method = (request.method or "").lower()
        if method in self.http_method_names and self._is_async(method):
            return async_to_sync(self.dispatch_async)(request, **parts)
        return super().dispatch(request, *args, **parts)

    async def dispatch_async(self, request: HttpRequest, **parts: Any) -> HttpResponseBase:
        self.request = self.initialize_request(request, **parts)
        self.headers = self.default_response_headers
        try:
            await self.check(self.request)
            response = await getattr(self, (request.method or "").lower())(self.request, **parts)
        except Exception as error:
            response = self.handle_exception(error)
        return _rendered(self.finalize_response(self.request, response))

    async def check(self, request: Request) -> None:
        """Checks the token, permissions and throttles. Override if they need no database."""
        await threads.requests.run(self.initial, request, **self.kwargs)


def _rendered(response: HttpResponseBase) -> HttpResponseBase:
    """Renders a DRF response into a plain one, since Django would start a thread to do so."""
    if not isinstance(response, Response):
        return response
    plain = HttpResponse(response.render().content, status=response.status_code)
    plain.headers, plain.cookies = response.headers, response.cookies
    return plain
