"""Django's stack of middleware around a view, twice: for a thread, and for the event loop.

Django's own ASGI handler starts a thread for each request, and hops to it and back around every
middleware. Here an ordinary view costs one hop, and an async view none.
"""

from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Any

from asgiref.sync import ThreadSensitiveContext
from django.conf import settings
from django.core import signals
from django.core.handlers.base import BaseHandler
from django.http import HttpRequest, HttpResponseBase
from django.middleware.security import SecurityMiddleware
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils.decorators import async_only_middleware

Respond = Callable[[HttpRequest], Awaitable[Any]]

# Each of these would cost an async view two hops, for cookies and frames that the API never uses.
FOR_PAGES = (
    "django.contrib.",
    "django.middleware.csrf.",
    "django.middleware.clickjacking.",
    "ligretto_site.core.middleware.ProblemsAsText",
)
WITHOUT_HOPS = {
    "django.middleware.security.SecurityMiddleware": f"{__name__}.security",
    "django.middleware.common.CommonMiddleware": f"{__name__}.host_check",
}


@lru_cache(maxsize=4096)
def match_for(urlconf: str, path: str) -> ResolverMatch | None:
    try:
        return resolve(path, urlconf)
    except Resolver404:
        return None


class Stack(BaseHandler):
    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        """Not twice: the view was looked up already, to choose between the stacks."""
        urlconf = getattr(request, "urlconf", settings.ROOT_URLCONF)
        request.resolver_match = match_for(urlconf, request.path_info)
        return request.resolver_match or super().resolve_request(request)


class OnAThread(Stack):
    def __init__(self) -> None:
        self.load_middleware()

    def answer(self, request: HttpRequest) -> HttpResponseBase:
        signals.request_started.send(type(self))
        try:
            return self.get_response(request)
        finally:
            signals.request_finished.send(type(self))


class OnTheLoop(Stack):
    """Middleware that is not async works here too, at the cost of a thread for each request."""

    def __init__(self) -> None:
        everything = settings.MIDDLEWARE
        needed = [path for path in everything if not path.startswith(FOR_PAGES)]
        # Django has no other public way to be given a list.
        settings.MIDDLEWARE = [WITHOUT_HOPS.get(path, path) for path in needed]
        try:
            self.load_middleware(is_async=True)
        finally:
            settings.MIDDLEWARE = everything

    async def answer(self, request: HttpRequest) -> HttpResponseBase:
        async with ThreadSensitiveContext():
            return await self.get_response_async(request)


@async_only_middleware
def security(get_response: Respond) -> Respond:
    """Django's own only reads and sets headers, so it needs no thread."""
    stock = SecurityMiddleware(get_response)

    async def secured(request: HttpRequest) -> Any:
        response = stock.process_request(request) or await get_response(request)
        return stock.process_response(request, response)

    return secured


@async_only_middleware
def host_check(get_response: Respond) -> Respond:
    """The one part of CommonMiddleware that the API needs."""

    async def checked(request: HttpRequest) -> Any:
        request.get_host()
        return await get_response(request)

    return checked
