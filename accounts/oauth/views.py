"""The OAuth routes at the site's root, which answer as their RFCs say."""

from base64 import b64decode
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from accounts.oauth import grant
from ligretto_site.core.pages import Screen, render_page

FORM = "application/x-www-form-urlencoded"
CONSENT = Screen("account/consent.js", "showConsent", is_open=True)


@require_safe
def metadata(request: HttpRequest) -> HttpResponse:
    site = request.build_absolute_uri("/").rstrip("/")
    return JsonResponse(
        {
            "issuer": site,
            "authorization_endpoint": f"{site}/oauth/authorize",
            "token_endpoint": f"{site}/oauth/token",
            "revocation_endpoint": f"{site}/oauth/revoke",
            "scopes_supported": grant.SCOPES,
            "response_types_supported": ["code"],
            "response_modes_supported": ["query"],
            "grant_types_supported": ["authorization_code"],
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": ["none"],
            "revocation_endpoint_auth_methods_supported": ["none"],
        }
    )


@require_safe
@never_cache
def authorize(request: HttpRequest) -> HttpResponse:
    page = _consent_page(request)
    page["Cross-Origin-Opener-Policy"] = "unsafe-none"  # so that a popup can answer its opener
    return page


def _consent_page(request: HttpRequest) -> HttpResponse:
    """Shows the consent page. Never redirects: with unregistered apps, that is an open redirect."""
    try:
        asking = grant.read_request(_fields(request.GET))
    except grant.BadRequest as bad:
        fault = {"fault": f"{bad.field}: {bad.reason}", "way_back": bad.way_back}
        return render_page(
            request, "oauth/authorize.html", status=400, asking=fault, screen=CONSENT
        )
    asked = {"app": asking.app.name, "scopes": asking.scopes, "way_back": grant.deny(asking)}
    return render_page(request, "oauth/authorize.html", asking=asked, screen=CONSENT)


def _form_view(act: Callable[[grant.Fields], grant.Answer]) -> Callable[..., HttpResponse]:
    @csrf_exempt
    @never_cache
    def view(request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or request.content_type != FORM or request.GET:
            advice = f"POST the fields in the body, as {FORM}."
            return JsonResponse(
                {"error": "invalid_request", "error_description": advice},
                status=400 if request.method == "POST" else 405,
                headers={"Allow": "POST"},
            )
        fields = _fields(request.POST)
        if not request.POST.get("client_id"):
            fields = [*fields, ("client_id", _client_id_by_basic(request))]
        headers, body, status = act(fields)
        return HttpResponse(body, status=status, headers=headers)

    return view


token, revoke = _form_view(grant.exchange), _form_view(grant.revoke)


def _fields(sent: QueryDict) -> grant.Fields:
    return [(name, value) for name, values in sent.lists() for value in values]


def _client_id_by_basic(request: HttpRequest) -> str:
    """Many libraries send it so, with an empty secret. An id may itself hold a colon."""
    scheme, _, encoded = request.headers.get("Authorization", "").partition(" ")
    try:
        credentials = b64decode(encoded).decode("latin-1") if scheme.lower() == "basic" else ""
    except ValueError:
        return ""
    return credentials.rpartition(":")[0]
