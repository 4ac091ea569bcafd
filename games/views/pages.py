"""The browser table. One page serves every address; its script reads the rest from the API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; frame-ancestors 'none'"


@require_safe
def table(request: HttpRequest) -> HttpResponse:
    response = render(request, "table.html")
    response["Content-Security-Policy"] = POLICY
    return response
