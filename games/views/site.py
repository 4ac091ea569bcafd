"""The operator's own pages, and the files that crawlers and phones ask for."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from ligretto_site.core.pages import render_page
from ligretto_site.models import Page

NOT_FOR_CRAWLERS = ("/account", "/admin/", "/api/", "/archive", "/clubs/", "/oauth/")
FELT = "#0f2a26"


@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    return render_page(request, "page.html", page=get_object_or_404(Page, slug=slug))


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    rules = ["Allow: /api/v1/docs", *(f"Disallow: {path}" for path in NOT_FOR_CRAWLERS)]
    lines = ["User-agent: *", *(["Disallow: /"] if settings.SIGN_UP_CODE else rules), ""]
    return HttpResponse("\n".join(lines), "text/plain")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"table/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    fields = {"name": settings.SITE_NAME, "start_url": "/", "display": "standalone", "icons": icons}
    colours = {"theme_color": FELT, "background_color": FELT}
    return JsonResponse(fields | colours, content_type="application/manifest+json")
