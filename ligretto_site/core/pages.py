"""The site's own pages, which run no script but the site's."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.utils.encoding import iri_to_uri
from django.views.decorators.http import require_safe

from ligretto_site.core.languages import speaking, t, wanted_by
from ligretto_site.core.problems import NotFound

POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'"


class Preview(NamedTuple):
    """What a chat app shows of a link."""

    title: str
    description: str


def home_of(request: HttpRequest) -> str:
    """The site's address, with no slash at its end."""
    return str(settings.SITE_URL or request.build_absolute_uri("/")[:-1])


def render_page(
    request: HttpRequest,
    template: str,
    status: int = 200,
    may_be_framed: bool = False,
    screen: "Screen | None" = None,
    **context: Any,
) -> HttpResponse:
    parts = list(map(str, request.resolver_match.kwargs.values())) if request.resolver_match else []
    context["screen"] = screen and {**vars(screen), "parts": parts}
    # A preview is in the site's language, and its addresses have no query, which may be an invite.
    home = home_of(request)
    context |= {"home": home, "address": home + iri_to_uri(request.path)}
    context["about"] = t("The card game with no turns. The fastest card wins.")
    with speaking(wanted_by(request)):
        response = render(request, template, context, status=status)
    patch_vary_headers(response, ["Accept-Language", "Cookie"])
    framing = "" if may_be_framed else "; frame-ancestors 'none'"
    response["Content-Security-Policy"] = POLICY + framing
    return response


SCREENS: list["Screen"] = []


class Screen:
    """A page that the browser draws, by a function that a module in `static/table/` exports.

    The function is given `<main>`, and then the parts of the page's address.
    """

    def __init__(
        self, module: str, function: str, is_open: bool = False, link: tuple[str, str] | None = None
    ) -> None:
        """Registers a screen. With a sign-up code, signed-out visitors see it only if `is_open`.

        `link` is the `marked` words and the address of a link to it on the home page.
        """
        self.module, self.function, self.is_open, self.link = module, function, is_open, link
        SCREENS.append(self)

    def view(self, describe: Callable[..., Preview] | None = None) -> Callable[..., HttpResponse]:
        """Returns a view. `describe` gives a link preview, or raises NotFound if it is private."""

        @require_safe
        def view(request: HttpRequest, **parts: str) -> HttpResponse:
            preview = None
            with suppress(NotFound, DatabaseError):
                preview = describe(**parts) if describe and not settings.SIGN_UP_CODE else None
            return render_page(request, "table.html", screen=self, preview=preview)

        return view
