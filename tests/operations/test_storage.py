"""A database that cannot keep what it is given."""

import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest

from ligretto_site.api import health
from ligretto_site.core.database import storage
from tests.support import raw, services
from tests.support.docs import block, shell
from tests.support.players import RIVALS, Site, problem
from tests.support.server import Server
from tests.support.services import eventually, frozen

PAGE = "docs/larger-sites.md"
UNAVAILABLE = (503, "unavailable")
HASTY = raw.tuned("ligretto_site.api.health", CACHED_SECONDS=0)
# It reads the settings as it is imported.
HASTY[-1] = "import django; django.setup(); " + HASTY[-1]
SETTINGS = {"DJANGO_SETTINGS_MODULE": "ligretto_site.settings"}

on_linux = pytest.mark.needs("prlimit")


@contextmanager
def no_room(pids, user=None):
    """As on a full disk, these processes can make no file longer."""

    def limit(size):
        for pid in pids:  # as their own user, who alone may
            subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], user=user)

    limit(0)
    yield
    limit("unlimited")


def check_refuses_writes(server, player):
    assert problem(httpx.get(f"{server.url}/readyz", timeout=60)) == UNAVAILABLE
    assert problem(player.send("POST", "/games", {"deals": [RIVALS] * 3})) == UNAVAILABLE
    player.get("/me")


@on_linux
def test_sqlite_with_no_room_is_not_ready(tmp_path):
    with Server(tmp_path, serving=HASTY, DATABASE_URL="", **SETTINGS) as server:
        ana = Site(server.url).guest()
        ana.get("/me")
        with no_room([server.process.pid]):
            check_refuses_writes(server, ana)
        assert server.is_ready()


@on_linux
@pytest.mark.needs("postgresql")
def test_postgresql_with_no_room_is_not_ready(tmp_path, postgresql):
    url = postgresql.new_database()
    with (
        Server(tmp_path, serving=HASTY, DATABASE_URL=url, **SETTINGS) as server,
        psycopg.connect(url, autocommit=True) as database,
    ):
        sessions = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
        with no_room([pid for [pid] in database.execute(sessions)], postgresql.user):
            assert not server.is_ready() and "could not extend" in server.log()
        assert server.is_ready()

        sizes = (
            "SELECT max(oid::int8), sum(pg_relation_size(oid)) FILTER (WHERE relname = 'room')"
            " FROM pg_class"
        )
        before = database.execute(sizes).fetchall()
        assert all(server.is_ready() for _ in range(5))
        assert database.execute(sizes).fetchall() == before


@pytest.mark.needs("postgresql")
def test_a_standby_is_not_ready_until_it_is_promoted(tmp_path, postgresql):
    url = postgresql.new_database()
    with Server(tmp_path, serving=HASTY, DATABASE_URL=url, **SETTINGS) as server:
        ana = Site(server.url).guest()
        postgresql.stop()
        Path(postgresql.folder, "data/standby.signal").touch()
        postgresql.start()
        eventually(lambda: ana.send("GET", "/me").is_success)
        eventually(lambda: not server.is_ready() and "or a standby" in server.log())
        check_refuses_writes(server, ana)
        eventually(lambda: ana.send("POST", "/games").is_error and "read-only tr" in server.log())
        assert "Unexpected error" not in server.log()
        postgresql.run("pg_ctl", "promote", "-D", "data", "-w")
        eventually(server.is_ready)


@pytest.mark.needs("postgresql")
def test_with_postgresql_frozen_the_server_is_healthy_and_not_ready(tmp_path, postgresql):
    url = postgresql.new_database()
    # This is sooner than the pool gives up, so the 503 is /readyz's own.
    changes = "m.PATIENCE_SECONDS = 0.3; m.CAC"
    hasty = [word.replace("m.CAC", changes) for word in HASTY]
    with (
        ThreadPoolExecutor(20) as threads,
        Server(tmp_path, serving=hasty, DATABASE_URL=url, **SETTINGS) as server,
    ):
        ana = Site(server.url).guest()
        list(threads.map(ana.get, ["/me"] * 20))
        with frozen(postgresql.pid):
            stuck = [threads.submit(ana.send, verb, "/games") for verb in ("GET", "POST") * 10]
            assert problem(httpx.get(f"{server.url}/readyz", timeout=60)) == UNAVAILABLE
            assert httpx.get(f"{server.url}/healthz", timeout=60).status_code == 200
            # So neither waited for a thread, or for one to be given up on.
            assert not all(request.done() for request in stuck)
        eventually(server.is_ready)


def test_a_flood_of_askers_costs_one_check(site, monkeypatch):
    checks = []
    monkeypatch.setattr(health, "CACHED_SECONDS", 3600)
    monkeypatch.setattr(health, "_readiness", health.OnEachLoop(health.Readiness))
    monkeypatch.setattr(storage, "check_writable", lambda: checks.append(1))
    with ThreadPoolExecutor(10) as threads:
        answers = threads.map(site.http.get, ["http://testserver/readyz"] * 50)
    assert ({answer.status_code for answer in answers}, checks) == ({200}, [1])


def database_in(encoding):
    cluster, name = services.shared_postgresql(), f"old_{os.urandom(4).hex()}"
    with psycopg.connect(cluster.url("postgres"), autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
    return cluster.url(name)


@pytest.mark.needs("postgresql")
@pytest.mark.parametrize(
    ("command", "encoding"),
    [
        ("serve --port 0", "SQL_ASCII"),
        ("migrate", "LATIN1"),
        ("createsuperuser", "SQL_ASCII"),
        ("runserver 127.0.0.1:0", "SQL_ASCII"),
    ],
)
def test_another_encoding_is_refused_in_one_line(tmp_path, command, encoding):
    done = Server(tmp_path, DATABASE_URL=database_in(encoding)).run(*command.split())
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and encoding in line and "--encoding UTF8" in line


@pytest.mark.needs("postgresql")
def test_a_stock_server_says_so_too_and_is_never_ready(tmp_path):
    serving = [sys.executable, "-c", raw.UVICORN]
    server = Server(tmp_path, serving=serving, migrates=True, DATABASE_URL=database_in("SQL_ASCII"))
    server.launch()
    try:
        eventually(lambda: "must be UTF8" in server.log() and services.is_listening(server.port))
        assert problem(httpx.get(f"{server.url}/readyz", timeout=60)) == UNAVAILABLE
    finally:
        server.kill()


@pytest.mark.needs("postgresql")
def test_data_is_moved_from_sql_ascii_to_the_documented_database(tmp_path):
    cluster, old = services.shared_postgresql(), database_in("SQL_ASCII")
    with Server(tmp_path) as first:
        zoe = Site(first.url).guest("Zoë")
    shell(f'pg_dump "$DATABASE_URL" | psql -q -v ON_ERROR_STOP=1 {old}', first)

    createdb = shlex.split(block(PAGE, "runuser").partition("-- createdb")[2])[:-1]
    where = ["-h", "127.0.0.1", "-p", str(cluster.port), "-U", "ligretto"]
    cluster.run("createdb", *where, *createdb, "moved")
    shell(block(PAGE, "old.backup"), first, DATABASE_URL=old, NEW_URL=cluster.url("moved"))
    with Server(tmp_path, DATABASE_URL=cluster.url("moved")) as server:
        site = Site(server.url)
        assert zoe.at(site).get("/me")["username"] == "Zoë"
        site.guest("Александра Петрова")
