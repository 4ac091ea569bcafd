"""The memory that an export takes, with a small history and with one ten times as large."""

import subprocess
import time

import httpx
import psutil
import psycopg

from tests.load import idle
from tests.load.history import multiply_history
from tests.load.systems import load_ours
from tests.support.players import Site
from tests.support.server import Server

SIZES = (30_000, 300_000)


def peaks(postgresql, folder):
    """By the number of games: each way's megabytes."""
    found = {}
    for size in SIZES:
        url = postgresql.new_database()
        server = Server(folder / str(size), DATABASE_URL=url, LIGRETTO_RATE_LIMITS="off")
        with server:
            load_ours(server, 6, transport="socket", play="real")
            user = Site(server.url).user("everywhere").user
        multiply_history(url, size)
        with psycopg.connect(url) as database:
            database.execute("UPDATE games_game SET status = 'finished'")
            seated = "UPDATE games_seat SET user_id = %s WHERE number = 0"
            games = database.execute(seated, [user["id"]]).rowcount
        with server:
            found[games] = {"The server, streaming to a slow reader": _streamed(server)}
        for format in ("ndjson", "csv"):
            found[games][f"`ligretto export --format {format}`"] = _command(server, format)
    return found


def _streamed(server):
    url, sizes = f"{server.url}/api/v1/users/everywhere/records", []
    with httpx.stream("GET", url, headers={"Accept-Encoding": "identity"}, timeout=60) as answer:
        time.sleep(20)
        for _ in answer.raise_for_status().iter_bytes(65536):
            sizes.append(idle.megabytes(server))
    return max(sizes)


def _command(server, format):
    command, sizes = [*server.command, "export", "--format", format], []
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with psutil.Popen(command, env=server.environment, **quiet) as process:
        while process.stdout.read(65536):
            sizes.append(process.memory_info().rss / 1e6)
        assert process.wait() == 0
    return max(sizes)
