"""Whole evenings, on a real server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import psycopg
import pytest

from tests.support.bots import GREEDY, bot_account, ending, running
from tests.support.evening import BRIEF, Evening, play_a_little
from tests.support.players import Site
from tests.support.server import Server
from tests.support.services import eventually

pytestmark = pytest.mark.slow

WAITING = """SELECT count(*) FROM pg_locks WHERE NOT granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


@pytest.mark.needs("postgresql")
def test_thirteen_play_three_heats_with_a_latecomer_a_removal_and_a_kill(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(4) as threads:
        site = Site(server.url)
        evening = Evening(site, 12, rules={**BRIEF, "countdown_seconds": 1})

        def press_start(_):
            with suppress(httpx.TransportError):
                return evening.send("POST", "/heats").status_code

        def play(table):
            eventually(lambda: table.read()["round"])
            play_a_little(table, moves=8)

        for heat in (1, 2, 3):
            if heat == 2:
                # It is killed with the heat's games written, and its tables not.
                with psycopg.connect(server.environment["DATABASE_URL"]) as holder:
                    holder.execute("LOCK TABLE tournaments_table IN EXCLUSIVE MODE")
                    pressed = threads.submit(press_start, None)
                    eventually(lambda: holder.execute(WAITING).fetchone()[0])
                    server.kill()
                server.start()
                assert pressed.result() is None and len(evening.read()["heats"]) == 1
                assert evening.players[0].get("/me/games?active=true")["results"] == []
            assert sorted(threads.map(press_start, range(2))) == [201, 409]
            tables = evening.tables()
            if heat == 1:
                evening.enter(site.guest())
            if heat == 2:
                assert sorted(len(table.players) for table in tables) == [3, 3, 3, 4]
                eventually(lambda tables=tables: tables[0].read()["round"])
                early = next(each for each in tables[0].players if each is not evening.players[-1])
                evening.send("DELETE", f"/players/{early.name}")
            list(threads.map(play, tables))

        assert evening.read()["status"] == "finished"
        assert evening.standings() == evening.standings_by_the_records(early.name)
        assert sorted(games for *_, games in evening.standings()) == [2, 2] + [3] * 11
        assert server.run("audit").returncode == 0


def test_bots_hold_one_of_their_own(live):
    organiser, *bots = (bot_account(live, f"cup-{name}") for name in ("host", "one", "two"))
    rules = {**BRIEF, "pace_ms": 0}
    evening = Evening(
        live, 0, organiser, heats=2, rules=rules, auto_start_seconds=0, visibility="private"
    )
    with ExitStack() as stack:
        link = f"{live.url}{evening.path}?invite={evening.invite}"
        processes = [stack.enter_context(running(bot, GREEDY, link)) for bot in bots]
        eventually(lambda: len(evening.read()["players"]) == 2, 60)
        evening.send("POST", "/heats")
        assert [ending(process)[0] for process in processes] == [0, 0]
    assert evening.standings() == evening.standings_by_the_records()
    assert [games for *_, games in evening.standings()] == [2, 2]


def test_a_table_of_bots_has_their_pace(site):
    [table] = Evening(site, [bot_account(site, name) for name in ("one", "two")]).start_heat()
    assert table.read()["rules"]["pace_ms"] == 250
