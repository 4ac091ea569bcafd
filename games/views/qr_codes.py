"""A QR code of a link to this site, for the phones in the room."""

from io import BytesIO
from urllib.parse import urlsplit

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from ligretto_site.core.offload import offload
from ligretto_site.core.pages import home_of

LONGEST_LINK = 400


@require_safe
def qr_code(request: HttpRequest) -> HttpResponse:
    """Draws `?link=`. It must lead here, so that nobody can have this site vouch for another."""
    link = request.GET.get("link", "")
    hosts = {urlsplit(home).hostname for home in (home_of(request), f"//{request.get_host()}")}
    if len(link) > LONGEST_LINK or not link.isascii() or _host_of(link) not in hosts:
        raise Http404
    headers = {"Cache-Control": "private, max-age=3600"}
    return HttpResponse(offload(_drawn, link), "image/svg+xml", headers=headers)


def _host_of(link: str) -> str | None:
    try:
        parts = urlsplit(link)
    except ValueError:
        return None
    return parts.hostname if parts.scheme in ("http", "https") and "@" not in parts.netloc else None


def _drawn(link: str) -> bytes:
    segno.make_qr(link).save(picture := BytesIO(), kind="svg", light="white", omitsize=True)
    return picture.getvalue()
