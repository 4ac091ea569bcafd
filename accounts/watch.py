"""A cache of the tokens that streams and long polls use, rechecked in one query every 2 seconds."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts import tokens
from accounts.models import Token
from ligretto_site.core import threads
from ligretto_site.core.jobs import Job

RECHECK_SECONDS = 2.0
# Should the checks stop, a token is not taken on trust for longer than this.
TRUSTED_SECONDS = 5.0
# How long an unused token stays cached, which is longer than a long poll.
KEPT_SECONDS = 45.0


@dataclass(slots=True)
class _Cached:
    token: Token
    checked_at: float
    used_at: float


_cache: dict[str, _Cached] = {}
_watchers: dict[Callable[[], None], str] = {}


async def token_for(digest: str) -> Token:
    """Like `tokens.authenticate`, but it reads nothing if the token was alive a moment ago."""
    now, cached = time.monotonic(), _cache.get(digest)
    if cached is None or now - cached.checked_at > TRUSTED_SECONDS:
        token = await threads.requests.run(tokens.authenticate, digest)
        cached = _cache[digest] = _Cached(token, now, now)
    cached.used_at = now
    return cached.token


def invalidate(user_id: int) -> None:
    """Drops a user's cached tokens in this process. The others find out at their next check."""
    for digest, cached in list(_cache.items()):
        if cached.token.user_id == user_id:
            _cache.pop(digest, None)


@receiver(post_delete, sender=Token)
def _invalidate_revoked(instance: Token, **_: Any) -> None:
    transaction.on_commit(partial(_cache.pop, instance.digest, None))


@contextmanager
def watching(digest: str, if_revoked: Callable[[], None]) -> Iterator[None]:
    _watchers[if_revoked] = digest
    try:
        yield
    finally:
        _watchers.pop(if_revoked, None)


@Job
async def recheck() -> float:
    now, watchers, polling = time.monotonic(), dict(_watchers), dict(_cache)
    if not watchers and not polling:
        return RECHECK_SECONDS
    alive = await threads.jobs.run(tokens.holders, {*watchers.values(), *polling})
    for digest, cached in polling.items():
        cached.checked_at = now
        if digest not in alive or now - cached.used_at > KEPT_SECONDS:
            _cache.pop(digest, None)
    for if_revoked, digest in watchers.items():
        if digest not in alive and if_revoked in _watchers:
            del _watchers[if_revoked]
            if_revoked()
    return RECHECK_SECONDS
