"""Starting and stopping a process's background work, under any ASGI server."""

import sys
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError

from ligretto_site.core import jobs
from ligretto_site.core.asgi import Application, Receive, Scope, Send
from ligretto_site.core.database import versions
from ligretto_site.core.database.connections import own_connection
from ligretto_site.core.prefix import site_prefix
from ligretto_site.realtime import hub


def prepare() -> None:
    """Exits if a newer release has migrated the database: at load, so no server can ignore it."""
    # A database that is down is asked again when it is needed.
    with suppress(DatabaseError):
        try:
            with own_connection() as database:
                versions.refuse_newer(versions.applied(database))
        except versions.NewerDatabase as error:
            sys.exit(f"ligretto: {error}")
        if settings.REDIS_URL:
            site_prefix()  # Cache the prefix now, so that no request has to wait for it.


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
