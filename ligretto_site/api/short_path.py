"""The short path: moves, long polls and health checks run on the event loop, and hold no thread.

Most of Django's middleware would hop to a thread and back, for cookies and frames that these
routes never use. So while `MIDDLEWARE` has only what is listed here, they pass what they need.
"""

import asyncio
from collections.abc import Awaitable, Callable
from inspect import iscoroutinefunction
from typing import Any, TypeVar

from asgiref.sync import ThreadSensitiveContext, async_to_sync
from corsheaders.middleware import CorsMiddleware
from django.conf import settings
from django.core.handlers.base import BaseHandler
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.security import SecurityMiddleware
from django.urls import ResolverMatch
from django.views.decorators.csrf import csrf_exempt
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from ligretto_site.api.views import View
from ligretto_site.core import threads
from ligretto_site.core.asgi import Receive

AsyncView = TypeVar("AsyncView", bound=Callable[..., Awaitable[HttpResponseBase]])

KNOWN_MIDDLEWARE = {
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_otp.middleware.OTPMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "ligretto_site.core.middleware.ProblemsAsText",
}


def on_the_loop(view: AsyncView) -> AsyncView:
    """Puts an `async` function view on the short path, for GET and HEAD."""
    view.short_path = {"GET": view, "HEAD": view}  # type: ignore[attr-defined]
    return view


def async_view_of(match: ResolverMatch, method: str | None) -> Any:
    """None unless this method of the route is on the short path."""
    return getattr(match.func, "short_path", {}).get(method)


class ShortPath(BaseHandler):
    def __init__(self) -> None:
        self._is_short = set(settings.MIDDLEWARE) == KNOWN_MIDDLEWARE
        self._security = SecurityMiddleware(self._call_view)
        self._cors: Any = CorsMiddleware(self._call_view)
        if not self._is_short:
            self.load_middleware(is_async=True)

    async def answer(
        self, request: HttpRequest, match: ResolverMatch, receive: Receive
    ) -> HttpResponseBase:
        """Raises ConnectionAbortedError if a reader hangs up. A write is always seen through."""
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
        if not self._is_short:
            async with ThreadSensitiveContext():
                return await self.get_response_async(request)
        request.get_host()  # all that the API needs of CommonMiddleware
        response: Any = self._security.process_request(request) or await self._cors(request)
        return self._security.process_response(request, response)

    async def _call_view(self, request: HttpRequest) -> Any:
        view, args, parts = self.resolve_request(request)
        return await view(request, *args, **parts)

    def resolve_request(self, request: HttpRequest) -> Any:
        match: Any = request.resolver_match
        return async_view_of(match, request.method), match.args, match.kwargs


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
        """An `async` method comes here only from another handler, such as the test client's."""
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
        """Authentication, permissions and throttles. Override it where they need no database."""
        await threads.requests.run(self.initial, request, **self.kwargs)


def _rendered(response: HttpResponseBase) -> HttpResponseBase:
    """Django would start a thread to render a DRF response."""
    if not isinstance(response, Response):
        return response
    plain = HttpResponse(response.render().content, status=response.status_code)
    plain.headers, plain.cookies = response.headers, response.cookies
    return plain
