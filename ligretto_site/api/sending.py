"""Sending one of Django's responses over ASGI."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Any

from django.http import HttpResponseBase

from ligretto_site.core import admission, threads
from ligretto_site.core.asgi import Receive, Send
from ligretto_site.core.problems import Unavailable

WITH_NO_BODY = (204, 304)


async def send_response(
    response: HttpResponseBase, receive: Receive, send: Send, with_body: bool
) -> None:
    if response.streaming:
        await _stream(response, receive, send, with_body)
        return
    body = b"".join(response)
    response["Content-Length"] = len(body)
    if response.status_code in WITH_NO_BODY:
        del response["Content-Length"], response["Content-Type"]
    await _start(response, send)
    await send({"type": "http.response.body", "body": body if with_body else b""})


async def _stream(
    response: HttpResponseBase, receive: Receive, send: Send, with_body: bool
) -> None:
    """Streams a response. On an error the server drops the connection, so the client can tell."""
    disconnect = asyncio.ensure_future(receive())
    try:
        await _start(response, send)
        chunks = _chunks(response)
        while with_body and (chunk := await anext(chunks, None)) is not None:
            if disconnect.done():
                return
            if chunk:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
    finally:
        disconnect.cancel()
        with suppress(Unavailable):
            await threads.requests.run(response.close)
    await send({"type": "http.response.body", "body": b""})


async def _chunks(response: Any) -> AsyncIterator[bytes]:
    """Yields a response's chunks one by one. Django would buffer a whole synchronous iterator."""
    if response.is_async:
        async for chunk in response:
            yield chunk
        return
    read = partial(next, iter(response), None)
    while (chunk := await admission.run_for_route("streams", read)) is not None:
        yield chunk


async def _start(response: HttpResponseBase, send: Send) -> None:
    headers = [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
    for cookie in response.cookies.values():
        headers.append((b"Set-Cookie", cookie.OutputString().encode()))
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
