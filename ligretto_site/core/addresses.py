"""Finding a client's real IP address, when there may be proxies in between."""

import re
from contextlib import suppress
from contextvars import ContextVar
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest

from ligretto_site.core.asgi import Application, Receive, Scope, Send

client_address: ContextVar[str] = ContextVar("client_address", default="")


def behind_proxies(application: Application) -> Application:
    """ASGI middleware that applies X-Forwarded-For and -Proto, but only from trusted proxies."""

    async def with_real_client(scope: Scope, receive: Receive, send: Send) -> None:
        scope = dict(scope)  # a copy, since the server may still read the original
        address = scope["peer"] = (scope.get("client") or [""])[0]
        if settings.PROXY_HOPS or _is_trusted(address):
            hops = _listed(scope, b"x-forwarded-for")
            if 0 < settings.PROXY_HOPS <= len(hops) and _parsed(hops[-settings.PROXY_HOPS]):
                address = hops[-settings.PROXY_HOPS]
            # Walk from the right. Entries left of the first untrusted hop could be forged.
            while hops and _is_trusted(address) and _parsed(hops[-1]):
                address = hops.pop()
            if _listed(scope, b"x-forwarded-proto")[-1:] == ["https"]:
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        scope["client"] = (_one_client(address), 0)
        client_address.set(scope["client"][0])
        await application(scope, receive, send)

    return with_real_client


def address_of(request: HttpRequest | None) -> str:
    return str(request.META.get("REMOTE_ADDR", "")) if request else ""


def arrival_of(request: HttpRequest) -> dict[str, object]:
    """How a request's address was found, for staff who are setting up a proxy."""
    header = request.headers.get("X-Forwarded-For", "")
    return {
        "taken": address_of(request),
        "peer": getattr(request, "scope", {}).get("peer", address_of(request)),
        "header": header,
        "hops": header.split(",")[::-1] if header else [],
    }


def _listed(scope: Scope, header: bytes) -> list[str]:
    values = [value.decode("latin-1") for name, value in scope["headers"] if name == header]
    return [entry.strip() for value in values for entry in value.split(",")]


@lru_cache(maxsize=4096)
def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    """Reads an address as proxies write it: bare, in brackets, or with a port."""
    for written in (text, re.sub(r":[0-9]{1,5}$", "", text)):
        with suppress(ValueError):
            address = ip_address(written.strip("[]"))
            return getattr(address, "ipv4_mapped", None) or address
    return None


def _is_trusted(text: str) -> bool:
    address = _parsed(text)
    return address is not None and any(address in network for network in settings.TRUSTED_PROXIES)


@lru_cache(maxsize=4096)
def _one_client(text: str) -> str:
    """Normalises an address for rate limits. IPv6 becomes its /64, which one subscriber holds."""
    address = _parsed(text)
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(ip_network((int(address), 64), strict=False).network_address)
    return str(address or text)
