"""The browser table. One page serves every address; its script reads the rest from the API."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from ligretto_site.core.pages import render_page


@require_safe
def table(request: HttpRequest) -> HttpResponse:
    return render_page(request, "table.html")
