from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import tokens
from accounts.tokens import Caller


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Caller, Caller] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        caller = tokens.authenticate(tokens.from_header(header))
        return caller, caller


def caller(request: Request) -> Caller:
    """For a method that needs a token, which DRF has checked by now."""
    assert isinstance(request.auth, Caller)
    return request.auth


def viewer_id(request: Request) -> int | None:
    return request.auth.user_id if isinstance(request.auth, Caller) else None
