"""Migrations that are cut short, and databases of another release."""

import signal
import sqlite3
import sys
from contextlib import ExitStack, closing

import httpx
import psycopg
import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from ligretto_site.core.database import versions
from ligretto_site.server import database
from tests.operations.conftest import on_both_databases
from tests.site.server.test_starting import refusal
from tests.site.test_stock_servers import SERVERS
from tests.support import services
from tests.support.players import Site
from tests.support.server import Server
from tests.support.services import eventually

# Dies as it is about to record the migration that KILL_AT names, or else to make permissions.
DOOMED = """
import os, signal
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import post_migrate
from ligretto_site import cli

def die(**_):
    os.kill(os.getpid(), signal.SIGKILL)

def record(recorder, app, name, original=MigrationRecorder.record_applied):
    if f"{app}.{name}" == os.environ.get("KILL_AT"):
        die()
    is_safe = connection.in_atomic_block or name == "0018_fill_move_columns"
    assert is_safe, f"{app}.{name} is recorded after its commit"
    original(recorder, app, name)

MigrationRecorder.record_applied = record
post_migrate.connect(die)
cli.main()
"""
FROM_THE_FUTURE = (
    "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_new', '2030-01-01')"
)


def sql(server, statement):
    url = server.environment.get("DATABASE_URL")
    opened = psycopg.connect(url) if url else sqlite3.connect(server.folder / "ligretto.sqlite3")
    with closing(opened), opened:
        cursor = opened.execute(statement)
        return cursor.description and cursor.fetchall()


@on_both_databases
def test_a_start_that_is_killed_goes_on_at_the_next(tmp_path, empty_database):
    server = Server(tmp_path, DATABASE_URL=empty_database(), migrates=True)
    server.command = [sys.executable, "-c", DOOMED]
    killed = server.run("serve", "--port", "0", KILL_AT="accounts.0001_initial")
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    with pytest.raises((sqlite3.OperationalError, psycopg.errors.UndefinedTable)):
        sql(server, "SELECT * FROM accounts_user")
    killed = server.run("migrate")
    assert killed.returncode == -signal.SIGKILL, killed.stderr

    # As a kill could leave it in an earlier release: applied, and not recorded.
    sql(server, "DELETE FROM django_migrations WHERE app = 'sessions'")
    with server:
        Site(server.url).game().play(0, "flip")
    assert sql(server, "SELECT 1 FROM auth_permission WHERE codename = 'view_session'")
    assert sql(server, "SELECT name FROM auth_group") == [("Moderators",)]


def test_every_migration_is_atomic_or_repeatable_and_known_by_its_name():
    migrations = MigrationLoader(None).disk_migrations
    # Each of these can be run again from any point, and has a test that kills it.
    repeatable = [("games", "0018_fill_move_columns")]
    assert [key for key, migration in migrations.items() if not migration.atomic] == repeatable
    assert migrations.keys() == versions._known()


def test_a_new_app_is_a_newer_release():
    with pytest.raises(versions.NewerDatabase, match=r"chess_clubs\.0001_initial"):
        versions.refuse_newer(frozenset({("chess_clubs", "0001_initial")}))


def test_a_database_of_a_newer_release_is_refused_but_can_be_backed_up(tmp_path):
    with Server(tmp_path) as server:
        sql(server, FROM_THE_FUTURE)
        eventually(lambda: httpx.get(f"{server.url}/readyz", timeout=60).status_code == 503)
        assert "A newer release" in httpx.get(f"{server.url}/readyz", timeout=60).json()["detail"]
        assert "games.9999_new" in server.log()
    assert server.run("backup", "newer.backup").returncode == 0
    for command in ("serve --port 0", "migrate", "rebuild_ratings"):
        line = refusal(server, *command.split())
        assert "A newer release" in line and "games.9999_new" in line and "run `" not in line
    for serving in SERVERS.values():
        server.command = [str(word).replace("{port}", str(server.port)) for word in serving]
        assert "A newer release" in refusal(server)


def test_a_database_that_is_behind_is_not_ready_and_only_then_is_migrating_advised(
    site, monkeypatch
):
    monkeypatch.setattr("ligretto_site.api.health.CACHED_SECONDS", 0)
    error = OperationalError("output file already exists")
    assert str(database.explain(error)).endswith("): output file already exists.")
    MigrationRecorder(connection).record_unapplied("sessions", "0001_initial")
    try:
        assert site.http.get("http://testserver/readyz").status_code == 503
        assert "ligretto migrate" in str(database.explain(error))
    finally:
        call_command("migrate", verbosity=0)
    assert site.http.get("http://testserver/readyz").status_code == 200


@pytest.mark.needs("postgresql")
def test_servers_that_start_together_on_an_empty_database_migrate_it_once(tmp_path):
    url = services.shared_postgresql().new_database()
    with ExitStack() as stack:
        servers = [Server(tmp_path / name, migrates=True, DATABASE_URL=url) for name in "ab"]
        for server in servers:
            server.launch()
            stack.callback(server.kill)
        eventually(lambda: all(server.is_ready() for server in servers), seconds=120)
