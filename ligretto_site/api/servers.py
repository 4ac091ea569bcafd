"""The parts of HTTP that some ASGI servers leave to the application."""

import re
import sys
from collections.abc import Awaitable
from http import HTTPStatus
from urllib.parse import unquote

from ligretto_site.api import headers
from ligretto_site.core.asgi import Application, Message, Receive, Scope, Send

ABSOLUTE_URL = re.compile(rb"(?:http|ws)s?://([^/]+)(.*)", re.IGNORECASE)


def is_daphne() -> bool:
    return "daphne.server" in sys.modules


def under_any_server(application: Application) -> Application:
    lacks_date = is_daphne()  # other servers send their own Date header
    if is_daphne():
        from twisted.web.http import RESPONSES

        for status in HTTPStatus:  # Twisted would call a 429 "Unknown Status"
            RESPONSES.setdefault(status.value, status.phrase.encode())

    def evened_out(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        def send_dated(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], headers.date()]
            return send(message)

        if not scope["path"].startswith("/"):
            scope = _with_plain_path(scope)
        return application(scope, receive, send_dated if lacks_date else send)

    return evened_out


def _with_plain_path(scope: Scope) -> Scope:
    """Splits an absolute URL in the request line into a path and a Host (RFC 9112, 3.2.2)."""
    url = ABSOLUTE_URL.fullmatch(scope.get("raw_path") or b"")
    if url is None:
        return scope
    host, path = url[1], url[2] or b"/"
    others = [(name, value) for name, value in scope["headers"] if name != b"host"]
    return {
        **scope,
        "path": unquote(path.decode("latin-1")),
        "raw_path": path,
        "headers": [(b"host", host), *others],
    }
