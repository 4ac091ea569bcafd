"""`ligretto serve`: check the set-up, migrate, listen."""

import fcntl
import os
import socket
import sys
from functools import partial

import django
import segno
from django.conf import settings
from django.db import connection

from ligretto_site import VERSION, environment
from ligretto_site.core.files import PRIVATE
from ligretto_site.environment import SetupError
from ligretto_site.server import database, descriptors, lan

MOST_WORKERS = 64


def serve(host: str, port: int, workers: int, for_phones: bool) -> None:
    django.setup()
    names = lan.addresses() if for_phones else [host]
    if not names:
        raise SetupError("This machine is on no network. Join the phones' Wi-Fi, and start again.")
    _check_workers(workers)
    _check_redis()
    descriptors.allow_many()
    listeners = _listen(host, port, workers)
    if connection.vendor == "sqlite":
        _claim_the_folder()
    database.migrate()
    port = listeners[0].getsockname()[1]
    addresses = [
        f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}" for name in names
    ]
    _greet(addresses[0], workers)
    if for_phones:
        _invite_phones(*addresses)

    if workers == 1:
        from ligretto_site.server.worker import work

        work(listeners[0])
    else:
        from ligretto_site.server.supervisor import supervise

        supervise(listeners)


def _check_workers(workers: int) -> None:
    if not 1 <= workers <= MOST_WORKERS:
        raise SetupError(f"Set --workers to a number from 1 to {MOST_WORKERS}.")
    lacking = [
        *(["DATABASE_URL, to share a PostgreSQL"] if connection.vendor == "sqlite" else []),
        *([] if settings.REDIS_URL else ["REDIS_URL, to share broadcasts and rate limits"]),
    ]
    if workers > 1 and lacking:
        raise SetupError(f"Several workers need {', and '.join(lacking)}. Or use --workers 1.")


def _claim_the_folder() -> None:
    """Locks the data folder against other servers, for as long as this process lives."""
    folder = environment.data_dir()
    lock = os.open(folder / environment.SERVER_LOCK, os.O_CREAT | os.O_WRONLY, PRIVATE)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise SetupError(
            f"Another server is using the SQLite database in {folder}, and two would not hear each "
            "other's moves. Stop it, or set DATABASE_URL and REDIS_URL to run several."
        ) from None


def _check_redis() -> None:
    if not settings.REDIS_URL:
        return
    import redis

    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=3) as client:
            client.ping()
    except ValueError:
        raise SetupError("Set REDIS_URL to redis://host:6379, or unset it.") from None
    except redis.RedisError as error:
        raise SetupError(f"Cannot use Redis: {str(error).rstrip('.')}. Check REDIS_URL.") from None


def _listen(host: str, port: int, count: int) -> list[socket.socket]:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # So that `::` means every address, as it does to other servers.
    takes_both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    listen = partial(socket.create_server, family=family, backlog=2048, dualstack_ipv6=takes_both)
    try:
        # Bind without SO_REUSEPORT first, or another server on this port would go unnoticed.
        alone = listen((host, port))
        if count == 1:
            return [alone]
        address = alone.getsockname()[:2]
        alone.close()
        # One socket per worker. With a shared one, a single worker would take nearly everything.
        return [listen(address, reuse_port=True) for _ in range(count)]
    except (OSError, OverflowError) as error:
        reason = str(getattr(error, "strerror", error)).split(" (")[0]
        raise SetupError(
            f"Cannot listen on {host} port {port} ({reason}). Choose another --port or --host."
        ) from None


def _invite_phones(address: str, *others: str) -> None:
    print(f"\nOn a phone in the same Wi-Fi, scan this code, or open {address}/")
    segno.make_qr(f"{address}/").terminal(compact=True)
    if others:
        print("If that does not open, try", " or ".join(f"{each}/" for each in others))
    print("Use that address on this machine too, so that the links you share work.", flush=True)


def _greet(address: str, workers: int) -> None:
    print(
        f"Ligretto {VERSION}" + (f", {workers} workers" if workers > 1 else ""),
        f"  Play      {address}/",
        f"  API       {address}/api/v1/docs",
        f"  Admin     {address}/admin/",
        f"  Database  {database.describe()}",
        sep="\n",
        flush=True,
    )
    if workers > 1 and sys.platform != "linux":
        print(
            "Only Linux spreads connections among workers: here, one will take them all. "
            "Run a server on each of several ports, behind a proxy, or use Docker.",
            file=sys.stderr,
        )
