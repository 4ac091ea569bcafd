"""Limits on any client, as docs/errors-and-limits.md states them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import DisallowedHost
from rest_framework.exceptions import ValidationError

from ligretto_site.core.asgi import Scope
from ligretto_site.core.problems import Invalid, Unauthenticated
from ligretto_site.core.quotas import Quota, Slots
from ligretto_site.core.rates import Rate

LARGEST_FRAME = 16 * 1024

REQUESTS = Rate("requests", per_second=100, burst=400)  # per token, or else per address
KEYS = Rate("new idempotency keys", per_second=1, burst=600)  # per user, except for moves

_TOO_MANY_STREAMS = "At most {most} sockets and long polls may be open. Close some."
STREAMS_A_CLIENT = Slots(Quota(200, _TOO_MANY_STREAMS))
STREAMS_AN_ADDRESS = Slots(Quota(1000, _TOO_MANY_STREAMS))


def bearer(authorization: str) -> str:
    """Returns an Authorization header's bearer token, or "". Spacing and case do not matter."""
    words = authorization.split(maxsplit=1)
    return words[1].rstrip() if len(words) == 2 and words[0].lower() == "bearer" else ""


def payer(scope: Scope) -> str:
    """Returns the rate-limit key of a request or a handshake: its token, or else its address."""
    if header := dict(scope["headers"]).get(b"authorization"):
        token = bearer(header.decode("latin-1"))
    else:
        offered = (each for each in scope.get("subprotocols", ()) if each.startswith("bearer."))
        token = next(offered, "").removeprefix("bearer.")
    # Without the prefix, a token spelt like an address would spend that address's allowance.
    return f"token {token[:100]}" if token else str(scope["client"][0])


def charge_address_too(scope: Scope) -> None:
    """Charges the address for a bad token, or each made-up one would get a fresh allowance."""
    if payer(scope) != (address := scope["client"][0]):
        REQUESTS.take_here(address)


@contextmanager
def charging_handshake(scope: Scope) -> Iterator[None]:
    REQUESTS.take_here(payer(scope))
    try:
        yield
    except (Unauthenticated, Invalid, ValidationError, DisallowedHost):
        charge_address_too(scope)
        raise


@contextmanager
def stream_slot(user_id: int | None, address: str) -> Iterator[None]:
    with STREAMS_A_CLIENT.hold(user_id or address), STREAMS_AN_ADDRESS.hold(address):
        yield
