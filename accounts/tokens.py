"""Issuing bearer tokens, and authenticating them."""

import hashlib
import re
import secrets
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple, cast

from django.db import transaction
from django.utils import timezone

from accounts import limits
from accounts.models import Token, User
from accounts.problems import DeadToken
from accounts.scopes import ALL, Scope
from ligretto_site.core.database.compiled import Compiled
from ligretto_site.core.problems import Unauthenticated

# The prefix lets secret scanners and our own logs recognise a token.
PREFIX = "lig_"
FORM = re.compile(PREFIX + r"[0-9a-f]{48}")
# A token's lifetime is counted from its last use, to the nearest day.
DAY = timedelta(days=1)
LIFETIME = 180 * DAY

_active = Token.objects.filter(user__is_active=True)
_with_user = Compiled(lambda digest: _active.filter(digest=digest).select_related("user"))
_holders = Compiled(
    lambda digests: _active.filter(digest__among=digests).values_list(
        "digest", "user_id", "scope_names", "expires_at"
    )
)


class Holder(NamedTuple):
    user_id: int
    scopes: list[str]


def issue(user: User, label: str = "", scopes: Collection[Scope] = ALL) -> str:
    """Creates a token. Lock the user first, so that the quota holds and no revocation misses it."""
    limits.TOKENS.check(user.tokens.count())
    token = PREFIX + secrets.token_hex(24)
    user.tokens.create(
        digest=digest_of(token),
        label=label,
        scope_names=" ".join(scope for scope in ALL if scope in scopes),
        expires_at=timezone.now() + LIFETIME,
    )
    return token


def from_header(authorization: str) -> str:
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthenticated("Write the header as `Authorization: Bearer <token>`.")
    return token.strip()


def digest_of(token: str) -> str:
    if not FORM.fullmatch(token):
        raise DeadToken
    return hashlib.sha256(token.encode()).hexdigest()


def authenticate(digest: str) -> Token:
    """The token with its user loaded. Raises DeadToken if it is unknown or has expired."""
    for token, user in _with_user.models(digest, of=[Token, User]):
        token.user = user
        if _use({digest: token.expires_at}):
            return cast(Token, token)
    raise DeadToken


def holders(digests: Collection[str]) -> dict[str, Holder]:
    """Maps each live token's digest to its user and scopes, in one query."""
    rows = list(_holders(digests)) if digests else []
    alive = _use({digest: expires_at for digest, *_, expires_at in rows})
    return {
        digest: Holder(user, names.split()) for digest, user, names, _ in rows if digest in alive
    }


def _use(expiries: Mapping[str, datetime]) -> set[str]:
    """Returns the unexpired digests, and renews each at most daily, skipping locked rows."""
    now = timezone.now()
    alive, lately = {each for each, at in expiries.items() if now < at}, now + LIFETIME - DAY
    if due := [digest for digest in alive if expiries[digest] < lately]:
        with transaction.atomic():
            free = Token.objects.select_for_update(skip_locked=True).filter(digest__in=due)
            Token.objects.filter(pk__in=free.values("pk")).update(expires_at=now + LIFETIME)
    return alive
