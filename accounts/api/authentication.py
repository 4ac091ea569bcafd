"""Bearer tokens for DRF: `request.user` is the User, and `request.auth` its Token."""

from typing import Any

from django.utils.functional import SimpleLazyObject
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from accounts import tokens
from accounts.models import Token, User


def digest_sent(request: Request) -> str | None:
    header = request.META.get("HTTP_AUTHORIZATION")
    return tokens.digest_of(tokens.from_header(header)) if header else None


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        if digest := digest_sent(request):
            token = tokens.authenticate(digest)
            return token.user, token
        return None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerCheckedLater(BearerAuthentication):
    """Lazy authentication, for a write that checks its token later with `tokens.holders`.

    Looking the token up first would let a later request overtake this one. `request.user` and
    `request.auth` still work: they are looked up if something reads them.
    """

    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        if digest := digest_sent(request):
            token: Any = SimpleLazyObject(lambda: tokens.authenticate(digest))
            return SimpleLazyObject(lambda: token.user), token
        return None


class SendsAToken(BasePermission):
    """Requires that a token was sent, but not that it is valid. Goes with BearerCheckedLater."""

    def has_permission(self, request: Request, view: Any) -> bool:
        return request.auth is not None


def caller(request: Request) -> User:
    """Returns `request.user`, typed as a User for mypy, in a method that needs a token."""
    assert isinstance(request.user, User)
    return request.user


def token_used(request: Request) -> Token:
    assert isinstance(request.auth, Token)
    return request.auth
