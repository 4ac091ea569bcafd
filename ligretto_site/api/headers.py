"""Headers that an answer needs even if it never reached Django's middleware."""

import re
import secrets
import time
from email.utils import formatdate
from functools import lru_cache

from django.conf import settings

REQUEST_ID = re.compile(rb"[A-Za-z0-9._-]{1,64}")


def request_id_for(given: bytes) -> str:
    return given.decode() if REQUEST_ID.fullmatch(given) else secrets.token_hex(8)


def cors(origin: bytes) -> dict[str, str]:
    """Returns the CORS headers that let a page from an allowed origin read a refusal."""
    allowed = "*" if settings.CORS_ALLOW_ALL_ORIGINS else origin.decode("latin-1")
    if not settings.CORS_ALLOW_ALL_ORIGINS and allowed not in settings.CORS_ALLOWED_ORIGINS:
        return {"Vary": "origin"}
    return {
        "Vary": "origin",
        "Access-Control-Allow-Origin": allowed,
        "Access-Control-Expose-Headers": ", ".join(settings.CORS_EXPOSE_HEADERS),
    }


def date() -> tuple[bytes, bytes]:
    return _date_at(int(time.time()))


@lru_cache(maxsize=1)
def _date_at(second: int) -> tuple[bytes, bytes]:
    return b"Date", formatdate(second, usegmt=True).encode()
