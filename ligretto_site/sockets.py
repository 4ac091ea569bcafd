"""Refusing a WebSocket, at its handshake or later."""

import orjson

from ligretto_site.api.errors import no_such_route
from ligretto_site.handler import Receive, Scope, Send
from ligretto_site.problems import Problem


def close_code(problem: Problem) -> int:
    return 4000 + problem.status


async def deny(scope: Scope, send: Send, problem: Problem) -> None:
    """With the same problem as a REST route would give, where the server can send one."""
    if "websocket.http.response" not in scope.get("extensions", {}):
        await send({"type": "websocket.close"})
        return
    headers = [(name.encode(), value.encode()) for name, value in problem.headers().items()]
    await send(
        {"type": "websocket.http.response.start", "status": problem.status, "headers": headers}
    )
    await send({"type": "websocket.http.response.body", "body": orjson.dumps(problem.as_json())})


async def no_such_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await deny(scope, send, no_such_route())
