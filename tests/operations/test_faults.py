"""Real processes, failing under load."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import UTC, datetime

import psutil
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.operations.traffic import traffic
from tests.support import services
from tests.support.players import Site, problem
from tests.support.server import Server
from tests.support.services import eventually

UNAVAILABLE = "503, Retry-After: 1"


def test_sigkill_loses_no_acknowledged_move_and_doubles_none(tmp_path):
    with Server(tmp_path) as server, traffic(Site(server.url).game(players=4)) as load:
        server.restart()
        assert load.failures


def test_sigterm_answers_what_is_in_flight_and_tells_sockets_to_reconnect(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor() as threads:
        site = Site(server.url)
        match, quiet = site.game(players=4), site.lobby()
        poll = threads.submit(quiet.read, "/events?after=2&wait=30")
        with traffic(match) as load, site.anonymous.socket(quiet) as listener:
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed) as closed:
                listener.until("nothing")
            assert (closed.value.rcvd.code, server.process.wait(30)) == (4503, 0)
            assert poll.result() == {"events": [], "seq": 2}
            # A connection that the kernel took just as the port closed is reset, unread.
            assert "RemoteProtocolError" not in load.failures
            server.start()
    assert "Traceback" not in server.log()


@pytest.mark.needs("postgresql")
def test_sigterm_waits_for_a_slow_move(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor() as threads:
        match = Site(server.url).game()
        with psycopg.connect(server.environment["DATABASE_URL"]) as holder:
            holder.execute("SELECT FROM games_game FOR UPDATE")
            move = threads.submit(match.send, 0, "POST", "/rounds/1/moves", {"type": "flip"})
            eventually(
                lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()
            )
            server.process.send_signal(signal.SIGTERM)
            eventually(lambda: not server.is_ready())
        assert move.result().status_code == 201


@pytest.mark.needs("postgresql")
def test_postgresql_restarts(tmp_path, postgresql):
    with Server(tmp_path, DATABASE_URL=postgresql.new_database()) as server:
        site = Site(server.url)
        match = site.game(players=4)
        with site.anonymous.socket(match, "?after=0") as listener:
            with traffic(match) as load:
                postgresql.stop("immediate")
                eventually(lambda: UNAVAILABLE in load.failures and not server.is_ready())
                assert site.http.get(f"{server.url}/healthz").status_code == 200
                postgresql.start()
            assert set(load.failures) == {UNAVAILABLE}
            assert listener.events_through(match.read()["seq"]) == match.events()


@pytest.mark.needs("postgresql")
def test_postgresql_runs_out_of_connections(tmp_path, postgresql):
    url = postgresql.new_database()
    with Server(tmp_path, DATABASE_URL=url) as server, ExitStack() as hogs:
        with traffic(Site(server.url).game(players=4)) as load:
            hog = hogs.enter_context(psycopg.connect(url, autocommit=True, application_name="hog"))
            ours = "FROM pg_stat_activity WHERE datname IS NOT NULL AND application_name = ''"

            def hog_more():
                with suppress(psycopg.OperationalError):
                    for _ in range(20):
                        hogs.enter_context(psycopg.connect(url, application_name="hog"))
                hog.execute(f"SELECT pg_terminate_backend(pid) {ours}")
                return UNAVAILABLE in load.failures

            eventually(hog_more)
            hogs.close()
        assert set(load.failures) == {UNAVAILABLE}


@pytest.mark.needs("postgresql")
def test_a_lock_held_too_long_gives_503s_on_a_bounded_number_of_connections(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(60) as threads:
        match, url = Site(server.url).game(players=4), server.environment["DATABASE_URL"]
        with traffic(match) as load, psycopg.connect(url) as holder:
            holder.execute("SELECT FROM games_game FOR UPDATE")
            # More than there are threads, so that some give up while still waiting for one.
            votes = threads.map(lambda _: match.send(0, "POST", "/rounds/1/abort-vote"), range(60))
            assert {problem(vote) for vote in votes} == {(503, "unavailable")}
            eventually(lambda: UNAVAILABLE in load.failures)
            here = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            assert holder.execute(here).fetchone()[0] <= 11 + 1


def test_a_socket_that_stops_reading_is_dropped_and_can_resume(live, server):
    match = live.lobby(1)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    port = narrow.getsockname()[1]

    def is_connected():
        connections = psutil.Process(server.process.pid).net_connections()
        return any(each.raddr and each.raddr.port == port for each in connections)

    with live.anonymous.socket(
        match, "?after=0", sock=narrow, max_queue=1, ping_interval=None
    ) as stalled:
        for _ in range(300):
            match.send(0, "POST", "/messages", {"text": "🂡" * 500}).raise_for_status()
        # Sooner than an unanswered ping would drop it.
        eventually(lambda: not is_connected(), seconds=25)
        heard = []
        with suppress(ConnectionClosed):
            while True:
                heard.append(stalled.next())
    assert len(heard) < 300
    with live.anonymous.socket(match, f"?after={heard[-1]['seq']}") as resumed:
        assert heard + resumed.events_through(301) == match.events()


@pytest.mark.needs("postgresql")
@pytest.mark.parametrize("frozen", ["the database", "the server"])
def test_a_clock_that_runs_out_during_a_freeze_gives_a_grace(tmp_path, postgresql, frozen):
    with Server(tmp_path, DATABASE_URL=postgresql.new_database()) as server:
        match = Site(server.url).game(rules={"idle_seconds": 3})
        ends_at = datetime.fromisoformat(match.read()["clock"]["ends_at"])
        with services.frozen(postgresql.pid if frozen == "the database" else server.process.pid):
            eventually(lambda: datetime.now(UTC) > ends_at)
        assert match.read("/events?after=3&wait=30")["events"][0]["type"] == "clock_extended"
