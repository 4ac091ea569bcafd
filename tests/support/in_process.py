"""The ASGI application in this process: the way that production goes, less the server."""

import asyncio
import functools
import threading
from contextlib import contextmanager
from unittest import mock

import httpx
from django.db.backends.utils import CursorWrapper

_thread, _loops = threading.local(), []


@functools.cache
def loop(number=0):
    """Each has a desk and queues of its own, as a server process has."""
    made = asyncio.new_event_loop()
    threading.Thread(target=made.run_forever, daemon=True).start()
    _loops.append(made)
    return made


def stop_loops():
    """Or their background work would go on while Python exits, and print that it cannot."""
    for each in _loops:
        each.call_soon_threadsafe(each.stop)


def use_process(number):
    _thread.process = number


def run(work):
    return asyncio.run_coroutine_threadsafe(work, loop(getattr(_thread, "process", 0))).result(60)


class Transport(httpx.BaseTransport):
    def __init__(self, application=None):
        # Without its background work: tests move the clock by hand.
        from ligretto_site.asgi import requests

        loop(0)  # before any threads can race to make it
        self._asgi = httpx.ASGITransport(application or requests)

    def handle_request(self, request):
        async def send():
            answer = await self._asgi.handle_async_request(request)
            body = b"".join([part async for part in answer.aiter_raw()])
            return httpx.Response(answer.status_code, headers=answer.headers, content=body)

        request.read()
        return run(send())


@contextmanager
def statements():
    """The SQL that is run meanwhile, but not by jobs: a feed's recheck comes at any time."""
    seen, execute = [], CursorWrapper.execute

    def note(cursor, sql, params=None):
        if not threading.current_thread().name.startswith("jobs"):
            seen.append(sql.strip())
        return execute(cursor, sql, params)

    with mock.patch.object(CursorWrapper, "execute", note):
        yield seen


def handshake(path, query, headers):
    """The status with which a socket is let in or refused. It is closed at once."""
    from ligretto_site.asgi import requests

    scope = {
        "type": "websocket",
        "path": path,
        "query_string": query.encode(),
        "headers": [(k.lower().encode(), v.encode()) for k, v in {"Host": "x", **headers}.items()],
        "client": ("127.0.0.1", 1),
        "extensions": {"websocket.http.response": {}},
    }
    arriving, sent = [{"type": "websocket.connect"}, {"type": "websocket.disconnect"}], []

    async def receive():
        return arriving.pop(0)

    async def send(message):
        sent.append(message)

    run(requests(scope, receive, send))
    return sent[0].get("status", 101)
