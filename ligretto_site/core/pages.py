"""The site's own pages, which run no script but the site's."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from ligretto_site.core.problems import NotFound

POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'"


class Preview(NamedTuple):
    """What a chat app shows of a link."""

    title: str
    description: str


def render_page(
    request: HttpRequest,
    template: str,
    status: int = 200,
    may_be_framed: bool = False,
    **context: Any,
) -> HttpResponse:
    response = render(request, template, context, status=status)
    framing = "" if may_be_framed else "; frame-ancestors 'none'"
    response["Content-Security-Policy"] = POLICY + framing
    return response


def with_preview(describe: Callable[..., Preview]) -> Callable[..., HttpResponse]:
    """A view of the table's page. `describe` raises NotFound for what a stranger may not see."""

    @require_safe
    def view(request: HttpRequest, **parts: str) -> HttpResponse:
        preview = None
        with suppress(NotFound, DatabaseError):
            preview = None if settings.SIGN_UP_CODE else describe(**parts)
        return render_page(request, "table.html", preview=preview)

    return view
