"""Refusing a WebSocket, at its handshake or later."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http.request import split_domain_port, validate_host

from ligretto_site.api.errors import no_such_route
from ligretto_site.handler import Receive, Scope, Send
from ligretto_site.problems import Problem, invalid


def check_host_and_origin(scope: Scope) -> None:
    """The same settings as for REST. A client that is no browser needs no Origin."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    host, origin = headers.get(b"host", ""), headers.get(b"origin")
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        raise DisallowedHost
    if origin is None or settings.CORS_ALLOW_ALL_ORIGINS or origin.partition("://")[2] == host:
        return
    if origin not in settings.CORS_ALLOWED_ORIGINS:
        raise invalid("Origin", "Ask the operator to allow pages from this origin.")


def close_code(problem: Problem) -> int:
    return 4000 + problem.status


async def deny(scope: Scope, send: Send, problem: Problem) -> None:
    """With the same problem as a REST route would give, where the server can send one."""
    if "websocket.http.response" not in scope.get("extensions", {}):
        await send({"type": "websocket.close"})
        return
    headers = problem.raw_headers()
    await send(
        {"type": "websocket.http.response.start", "status": problem.status, "headers": headers}
    )
    await send({"type": "websocket.http.response.body", "body": problem.body()})


async def no_such_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await deny(scope, send, no_such_route())
