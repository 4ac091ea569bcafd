"""A backup or a dump that fails costs nothing, and no other user can read the data."""

import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from ligretto_site.environment import SetupError
from ligretto_site.management import backups
from tests.operations.conftest import mode
from tests.operations.test_hosting import pgbouncer
from tests.site.server.test_starting import refusal
from tests.support import raw, services, templates
from tests.support.docs import shell
from tests.support.players import Site
from tests.support.server import Server

LAST = b"the last good backup"


@pytest.fixture(autouse=True)
def usual_process():
    """The usual umask, and afterwards the handler that a backup in this process replaces."""
    umask, handler = os.umask(0o022), signal.getsignal(signal.SIGTERM)
    yield
    os.umask(umask)
    signal.signal(signal.SIGTERM, handler)


@pytest.fixture
def backup(tmp_path):
    """An earlier backup, which must be alone in its folder, and unchanged, at the end."""
    file = tmp_path / "backups/last"
    file.parent.mkdir()
    file.write_bytes(LAST)
    yield file
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], LAST)


@pytest.fixture
def live_file(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setenv("LIGRETTO_DATA_DIR", str(tmp_path))
    with closing(sqlite3.connect(tmp_path / "ligretto.sqlite3")) as database:
        database.execute("PRAGMA journal_mode=WAL")
        for table in backups.TABLES:
            database.execute(f"CREATE TABLE {table} AS SELECT randomblob(50000) AS filler")
    return tmp_path / "ligretto.sqlite3"


def migrated(folder):
    return Server(folder).fill_database()


def stand_in(folder, script, program="pg_dump"):
    """A PATH on which the program is this script."""
    (folder / program).write_text(f"#!/bin/sh\n{script}\n")
    (folder / program).chmod(0o755)
    return f"{folder}:{os.environ['PATH']}"


def test_a_wrong_data_folder_is_named_and_not_made(tmp_path, backup):
    server = Server(tmp_path, DATABASE_URL="", LIGRETTO_DATA_DIR=str(tmp_path / "wrong"))
    assert "LIGRETTO_DATA_DIR" in refusal(server, "backup", backup)
    assert not (tmp_path / "wrong").exists()


@pytest.mark.parametrize(
    ("length", "reason"), [(0, "no Ligretto tables"), (10, "not a database"), (90_000, "malformed")]
)
def test_an_empty_or_damaged_file_is_neither_backed_up_nor_restored(
    tmp_path, live_file, backup, monkeypatch, length, reason
):
    os.truncate(live_file, length)
    with pytest.raises(SetupError, match=reason):
        backups.back_up(backup)
    monkeypatch.setenv("LIGRETTO_DATA_DIR", str(tmp_path / "new"))
    with pytest.raises(SetupError, match=reason):
        backups.restore(live_file)
    assert not (tmp_path / "new").exists()


def test_a_backup_replaces_nothing_but_an_ordinary_file(tmp_path, live_file):
    before = live_file.read_bytes()
    (tmp_path / "link").symlink_to(live_file)
    os.link(live_file, tmp_path / "alias")
    os.mkfifo(tmp_path / "pipe")
    own = ("ligretto.sqlite3", "ligretto.sqlite3-wal", "secret_key")
    for name in (*own, "link", "alias", "pipe", ".", "no/folder"):
        with pytest.raises(SetupError, match="Cannot back up"):
            backups.back_up(tmp_path / name)
    assert live_file.read_bytes() == before


def test_a_full_disk_leaves_the_last_backup(tmp_path, live_file, backup):
    server = Server(tmp_path, DATABASE_URL="")
    done = subprocess.run(
        [*server.command, "backup", backup],
        env=server.environment,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (80_000, 80_000)),
        capture_output=True,
        text=True,
    )
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and "disk" in line


@pytest.mark.needs("postgresql")
def test_a_failure_on_postgresql_leaves_the_last_backup(tmp_path, backup, monkeypatch):
    def check(reason, url, path):
        monkeypatch.setenv("DATABASE_URL", url)
        monkeypatch.setenv("PATH", path)
        with pytest.raises(SetupError, match=reason) as raised:
            backups.back_up(backup)
        assert "\n" not in str(raised.value) and "hunter2" not in str(raised.value)

    real, sound = services.postgresql_programs(), Server(tmp_path).environment["DATABASE_URL"]
    monkeypatch.setenv("PATH", f"{real}:{os.environ['PATH']}")
    cut_short = f'{real}/pg_dump "$@" && for last; do :; done && truncate -s -50 "${{last#*=}}"'
    check("pg_restore", sound, stand_in(tmp_path, cut_short))
    down = f"postgres://ligretto:hunter2@127.0.0.1:{services.free_port()}/ligretto"
    check("refused", down, real)
    check("no Ligretto tables", services.shared_postgresql().new_database(), real)
    check("no pg_dump", sound, str(backup.parent))


def use(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    monkeypatch.setenv("PATH", f"{services.postgresql_programs()}:{os.environ['PATH']}")


def tables_in(url):
    with psycopg.connect(url) as database:
        own = "SELECT tablename FROM pg_tables WHERE schemaname !~ '^pg_|^information_schema'"
        return {name for [name] in database.execute(own)}


@pytest.mark.needs("pgbouncer", "postgresql")
def test_a_pooler_is_refused_before_it_can_be_harmed(tmp_path, backup, monkeypatch):
    with pgbouncer("transaction") as (pooled, direct):
        templates.fill_if_empty(direct)
        use(monkeypatch, direct)
        backups.back_up(tmp_path / "good")
        use(monkeypatch, pooled)
        for command, file in ((backups.back_up, backup), (backups.restore, tmp_path / "good")):
            with pytest.raises(SetupError, match=r"pooler.*direct address"):
                command(file)
        with psycopg.connect(pooled, autocommit=True) as site:
            assert site.execute("SELECT count(*) FROM games_game").fetchone() == (0,)


@pytest.mark.needs("postgresql")
@pytest.mark.parametrize("schema", ["public", "cards"])
def test_on_a_managed_host_only_the_sites_tables_are_taken(tmp_path, monkeypatch, capsys, schema):
    cluster, role = services.shared_postgresql(), f"tenant_{schema}"
    old, new = cluster.new_database(), cluster.new_database()
    with psycopg.connect(old, autocommit=True) as host:
        host.execute(f"CREATE ROLE {role} LOGIN; ALTER ROLE {role} SET search_path = {schema}")
        for url in (old, new):
            host.execute(f"ALTER DATABASE {url.rpartition('/')[2]} OWNER TO {role}")
        host.execute("CREATE EXTENSION pg_stat_statements; CREATE SCHEMA theirs")
        host.execute("CREATE TABLE theirs.games_secret (); CREATE TABLE public.metrics ()")
    old, new = (url.replace("ligretto@", f"{role}@") for url in (old, new))
    with psycopg.connect(old) as tenant:
        tenant.execute(f"CREATE SCHEMA IF NOT EXISTS {schema}")
        tenant.execute(templates.postgresql_script().replace("public.", f"{schema}."))
        tenant.execute("INSERT INTO auth_group (name) VALUES ('Before')")
    use(monkeypatch, old)
    backups.back_up(tmp_path / "backup")
    assert ("public.metrics" in capsys.readouterr().err) == (schema == "public")
    use(monkeypatch, new)
    backups.restore(tmp_path / "backup")
    # Every model's table is there, so none may have a name that hides its app.
    wanted = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    assert tables_in(new) == tables_in(old) - {"games_secret", "metrics"} >= wanted
    with psycopg.connect(new) as tenant:
        tenant.execute("INSERT INTO auth_group (name) VALUES ('After')")
        assert tenant.execute("SELECT count(*) FROM auth_group").fetchone() == (3,)


@pytest.mark.needs("postgresql")
def test_a_restore_that_breaks_off_leaves_nothing(tmp_path, monkeypatch):
    use(monkeypatch, Server(tmp_path).environment["DATABASE_URL"])
    backups.back_up(tmp_path / "backup")
    use(monkeypatch, empty := services.shared_postgresql().new_database())
    real = f'{services.postgresql_programs()}/pg_restore "$@"'
    script = f'case "$*" in *--file=-*) {real} | grep -v ^COMMIT; exit 9;; *) {real};; esac'
    monkeypatch.setenv("PATH", stand_in(tmp_path, script, "pg_restore"))
    with pytest.raises(SetupError, match="status 9"):
        backups.restore(tmp_path / "backup")
    assert tables_in(empty) == set()


@pytest.mark.needs("postgresql")
@pytest.mark.parametrize("stop", ["INT", "TERM"])
def test_an_interrupted_backup_leaves_the_last_and_shows_no_password(tmp_path, backup, stop):
    script = f'echo "$@" > arguments; echo "$PGPASSWORD" > password; kill -{stop} $PPID; exec cat'
    url = Server(tmp_path).environment["DATABASE_URL"].replace("@", ":hunter%402@")
    url += "?sslmode=disable"
    server = Server(tmp_path, DATABASE_URL=url, PATH=stand_in(tmp_path, script))
    assert "interrupted" in refusal(server, "backup", backup)
    arguments = (tmp_path / "arguments").read_text()
    assert "hunter" not in arguments and "sslmode=disable" in arguments
    assert (tmp_path / "password").read_text() == "hunter@2\n"


def test_a_dump_is_private_and_replaces_only_with_a_whole_one(db, tmp_path, backup):
    with pytest.raises(CommandError):
        call_command("dumpdata", "auth.permission", format="python", output=str(backup))
    (tmp_path / "old.json").touch(0o644)
    for name in ("old.json", "new.json.gz"):
        call_command("dumpdata", "auth.permission", output=str(tmp_path / name))
    assert [mode(file) for file in tmp_path.glob("*.json*")] == [0o600] * 2
    assert "view_game" in (tmp_path / "old.json").read_text()


def test_a_copy_of_the_data_is_private_when_the_shell_made_its_file(tmp_path):
    shell("ligretto dumpdata auth.group > dump; ligretto export > export", migrated(tmp_path))
    assert [mode(tmp_path / name) for name in ("dump", "export")] == [0o600] * 2


def test_the_data_is_private_in_a_plain_folder_and_after_a_plain_copy(tmp_path):
    def modes(server):
        with server:
            Site(server.url).guest()
            return {file.name: mode(file) for file in server.folder.iterdir() if file.name != "log"}

    names = [f"ligretto.sqlite3{ending}" for ending in ("", "-wal", "-shm")]
    private = dict.fromkeys([*names, "secret_key", "migration.lock", "server.lock"], 0o600)
    assert modes(Server(tmp_path / "first", DATABASE_URL="", migrates=True)) == private
    copy = Server(tmp_path / "copy", serving=[sys.executable, "-c", raw.UVICORN], DATABASE_URL="")
    for name in private:
        shutil.copyfile(tmp_path / "first" / name, copy.folder / name)
    assert modes(copy) == private
