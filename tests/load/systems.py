"""The servers under test, and one run of load on each."""

import json
import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.support import services

HERE = Path(__file__).parent
WARM_UP_SECONDS = 2


def run_load(url, seconds, **options):
    """Fails unless every acknowledged move reached all four sockets, in order."""
    options = {"url": url, "seconds": seconds, "warmUp": WARM_UP_SECONDS, **options}
    command = ["node", HERE / "load.js", json.dumps(options)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def load_ours(server, seconds, **options):
    """Also fails unless the stored moves are exactly the acknowledged ones."""
    result = run_load(server.url, seconds, **options)
    moves = "SELECT seq FROM games_event WHERE game_id = %s AND type = 'move' ORDER BY seq"
    with psycopg.connect(server.environment["DATABASE_URL"]) as database:
        for game_id, acknowledged in result["acknowledged"].items():
            assert [seq for (seq,) in database.execute(moves, [game_id])] == sorted(acknowledged)
    return result


@contextmanager
def peer(database_url=""):
    port = services.free_port()
    command = ["node", HERE / "peer.js", str(port), database_url]
    environment = {**os.environ, "NODE_ENV": "production"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            services.eventually(lambda: services.is_listening(port), seconds=60)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def pgbench(postgresql, seconds):
    """Transactions a second that do nothing but a move's lock, insert and update."""
    url = postgresql.new_database()
    with psycopg.connect(url) as database:
        database.execute("""
            CREATE TABLE game AS
                SELECT id, 0 AS seq, repeat('x', 800) AS saved FROM generate_series(1, 16) id;
            ALTER TABLE game ADD PRIMARY KEY (id);
            CREATE TABLE event (game int REFERENCES game, seq int, details text, UNIQUE (game, seq))
        """)
    script = Path(postgresql.folder, "move.sql")
    script.write_text((HERE / "move.sql").read_text())
    options = ["-n", "-M", "prepared", "-c", "16", "-j", "2", "-T", str(seconds), "-f", script.name]
    return float(re.search(r"tps = ([\d.]+)", postgresql.run("pgbench", *options, url))[1])
