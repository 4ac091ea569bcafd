"""ETags and gzip, for answers that are read again and again."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from django.http import HttpResponse
from django.utils import cache
from django.views.decorators.gzip import gzip_page
from rest_framework.response import Response


def revalidated(get: Callable[..., Any], request: Any, **parts: Any) -> HttpResponse:
    """Calls a view's `get`, and gives its answer an ETag, 304s and gzip."""
    response = get(request, **parts)
    if not isinstance(response, Response):
        return revalidate(request, response)
    response.add_post_render_callback(partial(revalidate, request))
    return response


def revalidate(request: Any, response: HttpResponse) -> HttpResponse:
    """Adds an ETag and gzip to a response, or returns a 304 if the client's copy is current."""
    # Django's ConditionalGetMiddleware skips HEAD, and its 304 would lack gzip's `Vary`.
    # The tag is a hash of the answer, since even a finished game changes when a player's name does.
    cache.set_response_etag(response)
    response["ETag"] = tag = f"W/{response['ETag']}"  # weak, to be the same when gzipped
    cache.patch_cache_control(response, private=True, no_cache=True)
    cache.patch_vary_headers(response, ["Accept-Encoding"])
    return gzipped(request, cache.get_conditional_response(request, tag, response=response))


def gzipped(request: Any, response: Any) -> HttpResponse:
    """Compresses the response, if the client accepts that."""
    return cast(HttpResponse, gzip_page(lambda _: response)(request))
