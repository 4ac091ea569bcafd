"""The site's own pages, which run no script but the site's."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; frame-ancestors 'none'"


def render_page(
    request: HttpRequest, template: str, status: int = 200, **context: Any
) -> HttpResponse:
    response = render(request, template, context, status=status)
    response["Content-Security-Policy"] = POLICY
    return response
