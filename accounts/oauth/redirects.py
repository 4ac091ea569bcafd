"""Validating an app's redirect URI, which is all that is known of the app."""

import re
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import idna
from django.utils.encoding import iri_to_uri

LONGEST = 2000
# Browsers drop or reinterpret these characters, so the host shown might not be the one reached.
AMBIGUOUS = re.compile(r"[\s\\#\x00-\x1f\x7f]")
REVERSE_DOMAIN = re.compile(r"[a-z][a-z0-9+-]*(\.[a-z0-9+-]+)+")
HOST = re.compile(r"([a-z0-9-]+\.)*[a-z0-9-]+\.?")


class App(NamedTuple):
    # The app's host, or the scheme of an app on the player's own device.
    name: str
    # The app's `redirect_uri` in ASCII.
    address: str


def app_at(redirect_uri: str) -> App | None:
    """Parses a redirect URI. None unless HTTPS, loopback HTTP or a reverse domain (RFC 8252)."""
    if len(redirect_uri) > LONGEST or AMBIGUOUS.search(redirect_uri):
        return None
    try:
        parts = urlsplit(redirect_uri)
        if "@" in parts.netloc:
            return None
        if REVERSE_DOMAIN.fullmatch(parts.scheme):
            return App(parts.scheme, iri_to_uri(redirect_uri))
        host, port = _ascii_host(parts.hostname or ""), parts.port
        if parts.scheme != "https" and not (parts.scheme == "http" and _is_loopback(host)):
            return None
    except ValueError:
        return None
    netloc = host if port is None else f"{host}:{port}"
    return App(host, iri_to_uri(parts._replace(netloc=netloc).geturl()))


def _ascii_host(host: str) -> str:
    if ":" in host:
        return f"[{ip_address(host.replace('%', '?'))}]"  # a zone is no part of a URL
    encoded = host if host.isascii() else idna.encode(host, uts46=True).decode()
    if not HOST.fullmatch(encoded):
        raise ValueError(host)
    return encoded


def _is_loopback(host: str) -> bool:
    return host == "localhost" or ip_address(host.strip("[]")).is_loopback
