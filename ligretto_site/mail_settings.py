"""Django's mail settings, built from the operator's three environment variables."""

from email.utils import parseaddr
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from ligretto_site.environment import SetupError, text

NAMES = ("EMAIL_URL", "LIGRETTO_EMAIL_FROM", "LIGRETTO_URL")
# Each scheme's usual port, and how it is secured: by STARTTLS, or from the first byte.
SCHEMES = {
    "smtp": (25, ""),
    "smtp+tls": (587, "tls"),
    "submission": (587, "tls"),
    "smtps": (465, "ssl"),
    "smtp+ssl": (465, "ssl"),
}
SECONDS = 10


def read() -> dict[str, Any]:
    missing = [name for name in NAMES if not text(name)]
    if len(missing) == len(NAMES):
        return {"SITE_URL": ""}
    if missing:
        given = " and ".join(name for name in NAMES if text(name))
        raise SetupError(f"Email needs {' and '.join(missing)} too. Set that, or unset {given}.")
    return {"SITE_URL": _site_url(), "DEFAULT_FROM_EMAIL": _sender(), **_server()}


def _site_url() -> str:
    url = text("LIGRETTO_URL").rstrip("/")
    scheme, _, host = url.partition("://")
    if scheme not in ("http", "https") or not host or set(host) & set("/?#@ \n"):
        raise SetupError("Set LIGRETTO_URL to the site's address, such as https://example.org.")
    return url


def _sender() -> str:
    sender = text("LIGRETTO_EMAIL_FROM")
    name, _, domain = parseaddr(sender)[1].partition("@")
    if not (name and domain and sender.isprintable()):
        raise SetupError("Set LIGRETTO_EMAIL_FROM to an address, such as club@example.org.")
    return sender


def _server() -> dict[str, Any]:
    advice = "Set EMAIL_URL to smtp://host, or smtp+tls:// or smtps:// with user:password@host."
    try:
        url = urlsplit(text("EMAIL_URL"))
        port, (usual_port, secured) = url.port, SCHEMES[url.scheme]
    except (KeyError, ValueError):
        raise SetupError(advice) from None
    for name, value in parse_qsl(url.query.lower()):
        if name not in ("tls", "ssl") or value not in ("true", "1", "on"):
            raise SetupError(advice)
        secured = name
    if not url.hostname or bool(url.username) != bool(url.password):
        raise SetupError(advice)
    # A password must not cross a network in the clear.
    if url.password and url.hostname not in ("localhost", "127.0.0.1", "::1"):
        secured = secured or "tls"
    return {
        "EMAIL_HOST": url.hostname,
        "EMAIL_PORT": port or usual_port,
        "EMAIL_HOST_USER": unquote(url.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(url.password or ""),
        "EMAIL_USE_TLS": secured == "tls",
        "EMAIL_USE_SSL": secured == "ssl",
        "EMAIL_TIMEOUT": SECONDS,
    }
