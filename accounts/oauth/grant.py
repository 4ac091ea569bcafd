"""OAuth's authorization code grant. oauthlib runs the protocol, and calls back here for data."""

import hashlib
import json
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from types import SimpleNamespace
from typing import Any, NamedTuple
from urllib.parse import unquote_plus, urlencode

from django.db import transaction
from django.utils import timezone
from oauthlib import oauth2
from oauthlib.common import Request, add_params_to_uri

from accounts import limits, tokens
from accounts.models import Token
from accounts.oauth.models import AuthorizationCode
from accounts.oauth.redirects import App, app_at
from accounts.problems import DeadToken
from ligretto_site.core.database.locks import lock_users
from ligretto_site.core.problems import RateLimited

SCOPES = ("read", "play")
LIFETIME, KEPT_FOR = timedelta(minutes=1), timedelta(days=1)
LONGEST = 2000
CHALLENGE, VERIFIER = re.compile(r"[\w-]{43}", re.ASCII), re.compile(r"[\w.~-]{43,128}", re.ASCII)
LONGEST_LABEL = 100
TOO_MANY_TOKENS = "The player has too many tokens, and must revoke some first."
# The causes of the errors that oauthlib gives with no description.
CAUSES = {
    "invalid_grant": "The code_verifier does not match the code_challenge.",
    "invalid_client": "Send the client_id, in the body or by HTTP Basic.",
    "unsupported_grant_type": "Send grant_type=authorization_code. A token needs no refreshing.",
    "unsupported_token_type": "Leave token_type_hint out.",
}

Fields = Sequence[tuple[str, str]]
# The headers, body and status.
Answer = tuple[dict[str, str], str, int]


class Asking(NamedTuple):
    app: App
    scopes: list[str]
    request: Any


class BadRequest(Exception):
    """A bad authorization request. The URL `way_back` tells the app, if its address is valid."""

    def __init__(self, field: str, reason: str, way_back: str | None = None) -> None:
        self.field, self.reason, self.way_back = field, reason, way_back


def read_request(fields: Fields) -> Asking:
    """Validates an app's authorization request, and returns what it asks for. Raises BadRequest."""
    sent = dict(fields := _given(fields))
    if (app := app_at(sent.get("redirect_uri", ""))) is None:
        kinds = "HTTPS, HTTP on loopback, or a scheme such as com.example.app"
        raise BadRequest("redirect_uri", f"It must be {kinds}, with no user name or fragment.")
    # The library knows only ASCII addresses.
    in_ascii = [(name, app.address if name == "redirect_uri" else it) for name, it in fields]
    request = Request(f"/?{urlencode(in_ascii)}")
    try:
        scopes, _ = _grant.validate_authorization_request(request)
    except oauth2.FatalClientError as error:
        raise BadRequest("client_id", error.description) from None
    except oauth2.OAuth2Error as error:
        field, reason = _blame(error)
        error.description = f"{field}: {reason}"
        raise BadRequest(field, reason, error.in_uri(app.address)) from None
    return Asking(app, [scope for scope in SCOPES if scope in scopes], request)


def _given(fields: Fields) -> Fields:
    """RFC 6749 takes a parameter with no value as left out."""
    return [(name, it) for name, it in fields if (it.strip() if name == "scope" else it)]


def _blame(error: Any) -> tuple[str, str]:
    if error.error == "invalid_scope":
        return "scope", "Ask for read, play or both."
    if error.error == "invalid_request" and "response_type" not in error.description:
        return "code_challenge", error.description
    return "response_type", "Send code."


def allow(asking: Asking, by: Token) -> str:
    """Issues an authorization code, and returns the app's URL to redirect the player to."""
    limits.AUTHORIZATIONS.take(by.user_id)
    limits.TOKENS.check(by.user.tokens.count())
    code = "cod_" + secrets.token_hex(24)
    AuthorizationCode.objects.create(
        digest=_digest(code),
        user_id=by.user_id,
        allowed_by=by,
        client_id=asking.request.client_id,
        redirect_uri=asking.app.address,
        scope=" ".join(asking.scopes),
        challenge=asking.request.code_challenge,
        expires_at=timezone.now() + LIFETIME,
    )
    return _way_back(asking, code=code)


def deny(asking: Asking) -> str:
    return _way_back(asking, error="access_denied", error_description="The player said no.")


def _way_back(asking: Asking, **answer: str) -> str:
    if asking.request.state:
        answer["state"] = asking.request.state
    return str(add_params_to_uri(asking.app.address, list(answer.items())))


@transaction.atomic
def exchange(form: Fields) -> Answer:
    """Swaps a code for a token. Errors are returned, not raised, so that a revocation commits."""
    request = Request("/", "POST", urlencode(_given(form)))
    if not request.grant_type:  # oauthlib would report a missing grant type as unsupported
        error = oauth2.InvalidRequestError("Missing grant_type parameter.")
        return {"Content-Type": "application/json"}, error.json, error.status_code
    return _with_its_cause(_grant.create_token_response(request, _Tokens()))


def revoke(form: Fields) -> Answer:
    # Whoever holds a token may end it, so the client need not name itself.
    named = _given(form if dict(form).get("client_id") else [*form, ("client_id", "any")])
    return _with_its_cause(_revocation.create_revocation_response("/", "POST", urlencode(named)))


def _with_its_cause(answer: Any) -> Answer:
    headers, body, status = answer
    if status >= 400:
        error = json.loads(body)
        body = json.dumps({"error_description": CAUSES.get(error["error"]), **error})
    return headers, body, status


def tidy_up() -> None:
    AuthorizationCode.objects.filter(expires_at__lt=timezone.now() - KEPT_FOR).delete()


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def _only_code_with_s256(request: Any) -> dict[str, Any]:
    """Requires the response type `code` and S256. oauthlib would also take `plain` and OpenID's."""
    if request.response_type != "code":
        raise oauth2.UnsupportedResponseTypeError(request=request)
    if request.code_challenge_method != "S256" or not CHALLENGE.fullmatch(request.code_challenge):
        advice = "Send a code_challenge of 43 characters, and code_challenge_method=S256."
        raise oauth2.InvalidRequestError(advice, request=request)
    return {}


def _fault_of(code: AuthorizationCode | None, client_id: str, request: Any) -> str | None:
    """Why this request cannot have a token for this code, if it cannot."""
    if code is None:
        return "There is no such code. Send the one from the redirect, unchanged."
    if code.is_used:
        return "The code has been used before, so the token that it gave is now revoked."
    if code.expires_at <= timezone.now():
        return "The code has expired. Use it within a minute."
    if not VERIFIER.fullmatch(request.code_verifier or "x" * 43):
        return "A code_verifier is 43 to 128 letters, digits or - . _ ~"
    # By HTTP Basic, some libraries encode the id, as the RFC asks, and some do not.
    if code.client_id not in (client_id, unquote_plus(client_id)):
        return "The client_id differs from the one in the authorization request."
    app = app_at(request.redirect_uri or code.redirect_uri)
    if app is None or app.address != code.redirect_uri:
        return "The redirect_uri differs from the authorization request's. Even a slash counts."
    if not (code.allowed_by_id and code.user.is_active):
        return "The player has signed out since they allowed it."
    return None


class _Validator(oauth2.RequestValidator):
    def validate_client_id(self, client_id: str, request: Any, *_: Any, **__: Any) -> bool:
        return len(client_id) <= LONGEST and "\0" not in client_id

    def authenticate_client_id(self, client_id: str, request: Any, *_: Any, **__: Any) -> bool:
        request.client = SimpleNamespace(client_id=client_id)
        return bool(client_id)

    def client_authentication_required(self, *_: Any, **__: Any) -> bool:
        return False

    def _yes(self, *_: Any, **__: Any) -> bool:
        return True

    # `read_request` and `validate_code` have already checked the redirect URI.
    validate_redirect_uri = confirm_redirect_uri = _yes
    validate_response_type = validate_grant_type = is_pkce_required = _yes

    def get_default_redirect_uri(self, *_: Any, **__: Any) -> Any:
        return None

    def get_default_scopes(self, *_: Any, **__: Any) -> list[str]:
        return ["read"]

    def validate_scopes(self, client_id: str, scopes: list[str], *_: Any, **__: Any) -> bool:
        return set() < set(scopes) - {""} <= set(SCOPES)

    def validate_code(
        self, client_id: str, code: str, client: Any, request: Any, *_: Any, **__: Any
    ) -> bool:
        with_this_code = AuthorizationCode.objects.filter(pk=_digest(code))
        lock_users(list(with_this_code.values_list("user", flat=True)))
        found = with_this_code.first()
        if found and found.is_used:
            Token.objects.filter(pk=found.token_id or 0).delete()
        if fault := _fault_of(found, client_id, request):
            raise oauth2.InvalidGrantError(fault)
        assert found is not None
        request.found = found
        try:
            limits.TOKENS.check(found.user.tokens.count())
        except RateLimited:
            raise oauth2.InvalidGrantError(TOO_MANY_TOKENS) from None
        return True

    def get_code_challenge(self, code: str, request: Any) -> str:
        return str(request.found.challenge)

    def get_code_challenge_method(self, code: str, request: Any) -> str:
        return "S256"

    def save_token(self, token: Any, request: Any, *_: Any, **__: Any) -> None:
        request.found.token = Token.objects.get(digest=tokens.digest_of(token["access_token"]))

    def invalidate_authorization_code(
        self, client_id: str, code: str, request: Any, *_: Any, **__: Any
    ) -> None:
        request.found.is_used = True
        request.found.save()

    def revoke_token(self, token: str, *_: Any, **__: Any) -> None:
        with suppress(DeadToken):
            Token.objects.filter(digest=tokens.digest_of(token)).delete()


class _Tokens(oauth2.BearerToken):
    def create_token(self, request: Any, *_: Any, **__: Any) -> Any:
        """Issues an ordinary token. It lasts while it is used, so it has no `expires_in`."""
        found = request.found
        app = app_at(found.redirect_uri)
        assert app is not None
        # A long host is cut from the left, since its end tells whose it is.
        secret = tokens.issue(found.user, app.name[-LONGEST_LABEL:], found.scope.split())
        return {"access_token": secret, "token_type": "Bearer", "scope": found.scope}


_grant = oauth2.AuthorizationCodeGrant(_Validator(), post_auth=[_only_code_with_s256])
_revocation = oauth2.RevocationEndpoint(_Validator())
