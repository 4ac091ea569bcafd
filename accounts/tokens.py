"""Issuing bearer tokens, and knowing them again."""

import hashlib
import re
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from accounts.models import Token, User
from ligretto_site.problems import Problem
from ligretto_site.sql import Compiled

# The prefix lets secret scanners and our own logs recognise a token.
PREFIX = "lig_"
FORM = re.compile(PREFIX + r"[0-9a-f]{48}")
# Counted from the last use, to the nearest day.
LIFETIME = timedelta(days=180)

_active = Token.objects.filter(user__is_active=True)
_by_digest = Compiled(lambda d: _active.filter(digest=d).values_list("user_id", "pk", "expires_at"))
_by_ids = Compiled(lambda *ids: _active.filter(pk__in=ids).values_list("pk"))


@dataclass(frozen=True, slots=True)
class Caller:
    """Who sent a request: all that most requests need, without building a User."""

    user_id: int
    token_id: int


def issue(user: User, label: str = "") -> str:
    token = PREFIX + secrets.token_hex(24)
    expires_at = timezone.now() + LIFETIME
    Token.objects.create(user=user, digest=_digest(token), label=label, expires_at=expires_at)
    return token


def from_header(authorization: str) -> str:
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Problem("unauthenticated", "Write the header as `Authorization: Bearer <token>`.")
    return token.strip()


def authenticate(token: str) -> Caller:
    if not FORM.fullmatch(token):
        raise refused()
    now = timezone.now()
    for user_id, token_id, expires_at in _by_digest(_digest(token)):
        if expires_at <= now:
            break
        if now + LIFETIME - expires_at > timedelta(days=1):
            Token.objects.filter(pk=token_id).update(expires_at=now + LIFETIME)
        return Caller(user_id, token_id)
    raise refused()


def still_valid(token_ids: Collection[int]) -> set[int]:
    """Of tokens that were valid when a socket opened, which is too lately for one to expire."""
    return {token_id for (token_id,) in _by_ids(*token_ids)} if token_ids else set()


def refused() -> Problem:
    return Problem(
        "unauthenticated",
        "That token is unknown, expired or revoked. Get another from /guests or /tokens.",
    )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
