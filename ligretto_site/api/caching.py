"""ETags and gzip, for answers that are read again and again."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpResponse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page

Method = TypeVar("Method", bound=Callable[..., Any])

# The tag is a hash of the answer, since even a finished game changes when a player's name does.
_DECORATORS: list[Any] = [gzip_page, conditional_page, cache_control(private=True, no_cache=True)]


def revalidated(method: Method) -> Method:
    """For a view's `get`."""
    return may_be_revalidated(method_decorator(_DECORATORS)(method))


def may_be_revalidated(method: Method) -> Method:
    """Tells the schema, of a `get` that calls `revalidate` itself."""
    method.is_revalidated = True  # type: ignore[attr-defined]
    return method


def revalidate(request: Any, response: HttpResponse) -> HttpResponse:
    def view(_: Any) -> HttpResponse:
        return response

    for decorator in reversed(_DECORATORS):
        view = decorator(view)
    return view(request)
