"""Reading a request's body, within its limits of size, time and room."""

import asyncio
from collections.abc import Callable

from django.conf import settings

from ligretto_site.core.asgi import Receive
from ligretto_site.core.partial_requests import partial_requests
from ligretto_site.core.problems import Problem, too_large


async def read(receive: Receive, on_waiting: Callable[[int], None] | None = None) -> bytes:
    body = bytearray()
    while True:
        if on_waiting:
            on_waiting(len(body))
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body += message.get("body", b"")
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            body.clear()  # the error's traceback would keep the body in memory
            raise too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        if not message.get("more_body"):
            return bytes(body)


async def read_as_it_arrives(receive: Receive) -> bytes:
    """Reads a body with a deadline, under a server that calls us before the body is complete."""
    waiting, patience = partial_requests.here(), asyncio.timeout(None)
    refusals: list[Problem] = []

    def refuse(problem: Problem) -> None:
        if not refusals:
            refusals.append(problem)
            patience.reschedule(0)

    try:
        async with patience:
            return await read(receive, lambda size: waiting.hold(refuse, size))
    except TimeoutError:
        pass  # a problem raised here would keep the body alive through its `__context__`
    finally:
        waiting.release(refuse)
    raise refusals[0]
