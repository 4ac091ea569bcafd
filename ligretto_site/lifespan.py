"""Starting and stopping a process's background work, under any ASGI server."""

import sys

from ligretto_site.core import jobs
from ligretto_site.core.asgi import Application, Receive, Scope, Send
from ligretto_site.realtime import hub


def start() -> None:
    hub.start()
    jobs.start()


def stop() -> None:
    hub.end_long_polls()
    jobs.stop()


def with_background_work(application: Application) -> Application:
    # Daphne has no lifespan events, but by now it has made the reactor that it is about to run.
    if "daphne.server" in sys.modules:
        sys.modules["twisted.internet.reactor"].callLater(0, start)

    async def living(scope: Scope, receive: Receive, send: Send) -> None:
        start()  # at the first request, under a server that gives no earlier sign
        if scope["type"] != "lifespan":
            await application(scope, receive, send)
            return
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        stop()
        await send({"type": "lifespan.shutdown.complete"})

    return living
