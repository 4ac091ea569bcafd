"""PostgreSQL as people host it: behind a pooler, and failing over."""

import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from ligretto_site.management.commands.migrate import MIGRATION_LOCK
from tests.support import services
from tests.support.players import SPRINTER, Site, problem
from tests.support.server import Server
from tests.support.services import eventually

pytestmark = pytest.mark.needs("postgresql")

OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


def flip(match):
    return match.send(0, "POST", "/rounds/1/moves", {"type": "flip"})


def all_work(site, match):
    """Every connection of the server's, however seldom it is used."""
    with ThreadPoolExecutor(8) as threads:
        chats = [site.lobby(1) for _ in range(8)]
        said = threads.map(lambda chat: chat.send(0, "POST", "/messages", {"text": "hi"}), chats)
        return {answer.status_code for answer in (*said, flip(match))} == {201}


def test_play_goes_on_once_a_read_only_database_takes_writes_again(tmp_path):
    with Server(tmp_path) as server:
        site, url = Site(server.url), server.environment["DATABASE_URL"]
        match, alter = site.game(), f"ALTER DATABASE {url.rpartition('/')[2]}"
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute(f"{alter} SET default_transaction_read_only = on")
            admin.execute(f"SELECT pg_terminate_backend(pid, 5000) {OTHERS}")
            assert [flip(match).status_code for _ in range(3)] == [503] * 3
            match.read()
            admin.execute(f"{alter} RESET default_transaction_read_only")
        assert all_work(site, match)


def test_play_goes_on_when_the_sessions_freeze_and_new_ones_work(tmp_path):
    with Server(tmp_path) as server:
        site = Site(server.url)
        match = site.game()
        assert all_work(site, match)
        with psycopg.connect(server.environment["DATABASE_URL"], autocommit=True) as admin:
            # One that froze inside a transaction would keep its locks, which nobody can help.
            pids = [pid for [pid] in admin.execute(f"SELECT pid {OTHERS} AND state = 'idle'")]
        try:
            for pid in pids:
                os.kill(pid, signal.SIGSTOP)
            eventually(lambda: flip(match).status_code == 201)
            assert all_work(site, match)
        finally:
            for pid in pids:
                os.kill(pid, signal.SIGCONT)


@contextmanager
def pgbouncer(mode):
    cluster, port = services.shared_postgresql(), services.free_port()
    name = cluster.new_database().rpartition("/")[2]
    config = Path(cluster.folder, f"pgbouncer-{port}.ini")
    config.write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={cluster.port} user=ligretto\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = any\npool_mode = {mode}\nserver_round_robin = 1\n"
    )
    command = [services.program("pgbouncer"), "--quiet", config]
    with subprocess.Popen(command, user=cluster.user) as process:
        try:
            eventually(lambda: services.is_listening(port))
            yield f"postgres://ligretto@127.0.0.1:{port}/{name}", cluster.url(name)
        finally:
            process.kill()


@pytest.mark.needs("pgbouncer")
@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_it_works_behind_pgbouncer_with_its_timeouts(tmp_path, mode):
    with pgbouncer(mode) as (pooled, direct), Server(tmp_path, DATABASE_URL=pooled) as server:
        site = Site(server.url)
        match, won = site.game(), site.game([SPRINTER] * 2, rules={"goal": {"rounds": 1}})
        assert all(all_work(site, match) for _ in range(3))
        won.sprint()
        assert won.read("/record")["game"]["winners"] == [0]

        with psycopg.connect(direct) as holder:
            assert not holder.execute("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'").rowcount
            holder.execute("SELECT FROM games_game FOR UPDATE")
            holder.execute("LOCK TABLE matchmaking_seek IN EXCLUSIVE MODE")
            # The first is a transaction, and the second a statement on its own.
            answers = [flip(match), match.players[0].send("DELETE", "/seeks/any")]
        assert [problem(each) for each in answers] == [(503, "unavailable")] * 2
        assert server.log().count("lock timeout") >= 2 and "silent" not in server.log()
        assert "Traceback" not in server.log()
        if mode == "transaction":
            assert server.run("dumpdata", "games.event", "--format=jsonl").stdout.count("\n") > 20


def test_a_start_that_waits_for_the_migration_lock_says_so(tmp_path):
    server = Server(tmp_path)
    try:
        with psycopg.connect(server.environment["DATABASE_URL"]) as holder:
            holder.execute(f"SELECT pg_advisory_lock({MIGRATION_LOCK})")
            server.launch()
            eventually(lambda: "Waiting for the migration lock" in server.log(), 60)
            assert "Play " not in server.log()
        eventually(server.is_ready, 60)
    finally:
        server.kill()


def test_a_stuck_job_holds_up_no_clock(tmp_path):
    with Server(tmp_path) as server:
        site = Site(server.url)
        matches = [site.game(rules={"idle_seconds": seconds}) for seconds in (3, 5)]
        with psycopg.connect(server.environment["DATABASE_URL"]) as holder:
            holder.execute("LOCK TABLE matchmaking_seek, tournaments_tournament")
            ends = [match.read("/events?after=3&wait=30")["events"][0] for match in matches]
        assert [event["type"] for event in ends] == ["round_ended"] * 2
