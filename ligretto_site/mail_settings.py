"""Django's mail settings, built from the operator's three environment variables."""

import re
from email.headerregistry import Address
from email.utils import unquote as without_quotes
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from ligretto_site.environment import SetupError, text

NAMES = ("EMAIL_URL", "LIGRETTO_EMAIL_FROM", "LIGRETTO_URL")
# Each scheme's usual port, and how it is secured: by STARTTLS, or from the first byte.
SCHEMES = {
    "smtp": (25, ""),
    "smtp+tls": (587, "tls"),
    "submission": (587, "tls"),
    "submit": (587, "tls"),
    "smtps": (465, "ssl"),
    "smtp+ssl": (465, "ssl"),
}
# Libraries disagree on what `smtps` means, but mail servers agree on these ports.
STARTTLS_PORTS, TLS_PORT = (25, 587, 2525), 465
# The longest wait for any one answer. A server may scan a message before it accepts it.
SECONDS = 60
SENDER = re.compile(
    r"(?:(?P<name>.*)<)?\s*(?P<user>[\w.!#$%&'*+/=?^`{|}~-]+)@(?P<host>[^\s<>]+)\s*>?"
)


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
    """The sender as a header has it. Its name is put in quotes if it has a colon or a comma."""
    sender = text("LIGRETTO_EMAIL_FROM")
    parts = SENDER.fullmatch(sender)
    if not (
        parts and sender.isprintable() and parts["user"].isascii() and _in_ascii(parts["host"])
    ):
        raise SetupError(
            "Set LIGRETTO_EMAIL_FROM to one address, such as Our club <club@example.org>, "
            "with only ASCII before its @."
        )
    name = without_quotes((parts["name"] or "").strip())
    return str(Address(name, parts["user"], _in_ascii(parts["host"])))


def _in_ascii(host: str) -> str:
    """A host's name as DNS spells it, or "" if it cannot be one."""
    try:
        spelt = host.encode("idna").decode()
    except UnicodeError:
        return ""
    return spelt if re.fullmatch(r"[\w.-]+", spelt) else ""


def _server() -> dict[str, Any]:
    advice = "Set EMAIL_URL to smtp://host, or smtp+tls:// or smtps:// with user:password@host."
    try:
        url = urlsplit(text("EMAIL_URL"))
        port, (usual_port, secured) = url.port, SCHEMES[url.scheme]
    except (KeyError, ValueError):
        raise SetupError(f"{advice} Percent-encode special characters in the password.") from None
    for name, value in parse_qsl(url.query.lower()):
        if name not in ("tls", "ssl") or value not in ("true", "1", "on"):
            raise SetupError(advice)
        secured = name
    host, user, password = (
        url.hostname or "",
        unquote(url.username or ""),
        unquote(url.password or ""),
    )
    if not (":" in host or _in_ascii(host)) or bool(user) != bool(password):
        raise SetupError(advice)
    if not (user + password).isascii():
        raise SetupError(
            "The user or password in EMAIL_URL is not ASCII, which Python cannot send to a mail "
            "server. Choose another password for that mailbox."
        )
    # A password must not cross a network in the clear.
    if password and host not in ("localhost", "127.0.0.1", "::1"):
        secured = secured or "tls"
    if port == TLS_PORT:
        secured = "ssl"
    elif secured and port in STARTTLS_PORTS:
        secured = "tls"
    return {
        "EMAIL_HOST": host,
        "EMAIL_PORT": port or usual_port,
        "EMAIL_HOST_USER": user,
        "EMAIL_HOST_PASSWORD": password,
        "EMAIL_USE_TLS": secured == "tls",
        "EMAIL_USE_SSL": secured == "ssl",
        "EMAIL_TIMEOUT": SECONDS,
    }
