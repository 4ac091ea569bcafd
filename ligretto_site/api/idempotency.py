"""Idempotency-Key: a write is made once, and a repeat gets the first answer."""

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import timedelta

import orjson
from django.http import HttpResponse, HttpResponseBase
from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from ligretto_site.api.media import json_response
from ligretto_site.core import limits
from ligretto_site.core.problems import KeyReused, invalid
from ligretto_site.models import KeptAnswer

HEADER = "Idempotency-Key"
LONGEST_KEY = 100
KEPT_FOR = timedelta(hours=24)


def read_key(field: str, sent: object) -> str | None:
    """Validates an idempotency key, quoted as in the IETF draft or bare as most clients send it."""
    if sent is None:
        return None
    if isinstance(sent, str) and len(sent) > 2 and sent[0] == sent[-1] == '"':
        sent = sent[1:-1]
    if not isinstance(sent, str) or not 1 <= len(sent) <= LONGEST_KEY or "\0" in sent:
        raise invalid(field, f"Send text of 1 to {LONGEST_KEY} characters.")
    return sent


def key_sent(request: Request) -> str | None:
    return read_key(HEADER, request.META.get("HTTP_IDEMPOTENCY_KEY"))


def what_was_sent(request: Request) -> str:
    """Returns the request's body and query as JSON, with spacing and key order normalised."""
    sent = [dict(request.data), dict(request.query_params.lists())]
    return orjson.dumps(sent, option=orjson.OPT_SORT_KEYS).decode()


def once(
    request: Request,
    key: str,
    sent: str,
    prepare: Callable[[], None],
    atomic: Callable[[], AbstractContextManager[None]],
    write: Callable[[], Response],
) -> HttpResponseBase:
    """Runs `write` once per key, and replays its answer. An error rolls back, freeing the key."""
    user_id, now = request.user.pk, timezone.now()
    pk = _hash(f"{user_id} {request.method} {request.path.rstrip('/')} {key}")
    fresh = {"fingerprint": _hash(sent), "user_id": user_id, "created_at": now}
    kept = KeptAnswer.objects.filter(pk=pk, created_at__gt=now - KEPT_FOR).first()
    if kept is None:
        limits.KEYS.take(user_id)
        prepare()
        with atomic():
            KeptAnswer.objects.filter(pk=pk, created_at__lte=now - KEPT_FOR).delete()
            # A concurrent request with the same key waits here until the first has committed.
            kept, is_first = KeptAnswer.objects.get_or_create(pk=pk, defaults=fresh)
            if is_first:
                _keep(kept, write())
    if kept.fingerprint != fresh["fingerprint"]:
        raise KeyReused
    return _answer(kept)


def _keep(kept: KeptAnswer, response: Response) -> None:
    # Not `save()`: the write may have deleted its user's kept answers, and this row with them.
    kept.status, kept.location = response.status_code, response.get("Location", "")
    kept.body = "" if response.data is None else orjson.dumps(response.data).decode()
    KeptAnswer.objects.filter(pk=kept.pk).update(
        status=kept.status, location=kept.location, body=kept.body
    )


def _answer(kept: KeptAnswer) -> HttpResponseBase:
    if not kept.body:
        return Response(status=kept.status)
    response: HttpResponse = json_response(kept.body.encode(), kept.status)
    if kept.location:
        response["Location"] = kept.location
    return response


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def tidy_up() -> None:
    KeptAnswer.objects.filter(created_at__lte=timezone.now() - KEPT_FOR).delete()
