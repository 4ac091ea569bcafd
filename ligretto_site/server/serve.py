"""`ligretto serve`: check the set-up, migrate, listen."""

import asyncio
import socket

import django
import uvloop

from ligretto_site import VERSION
from ligretto_site.environment import SetupError


def serve(host: str, port: int) -> None:
    django.setup()
    from ligretto_site.server import database

    listener = _listen(host, port)
    database.migrate()
    _greet(host, listener.getsockname()[1], database.describe())

    # Daphne makes its event loop as it is imported.
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    from ligretto_site.server.worker import work

    work(listener)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        reason = str(getattr(error, "strerror", error)).split(" (")[0]
        raise SetupError(
            f"Cannot listen on {host} port {port} ({reason}). Choose another --port or --host."
        ) from None


def _greet(host: str, port: int, database: str) -> None:
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    print(
        f"Ligretto {VERSION}",
        f"  Play      {address}/",
        f"  API       {address}/api/v1/docs",
        f"  Admin     {address}/admin/",
        f"  Database  {database}",
        sep="\n",
        flush=True,
    )
