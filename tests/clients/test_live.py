"""Both kits against a real server, on a line that is cut again and again."""

import asyncio
import json
import subprocess
import sys

import pytest

from ligretto_client import Ligretto, Refused, Unreachable
from tests.support import services
from tests.support.delay import at_a_distance
from tests.support.players import Site
from tests.support.server import ROOT, Server
from tests.support.services import eventually

pytestmark = pytest.mark.slow

FLIPS = 40
FLIPPERS = [
    pytest.param([sys.executable, ROOT / "tests/clients/flipper.py"], id="python"),
    pytest.param(
        ["node", ROOT / "tests/clients/flipper.js"],
        id="node",
        marks=pytest.mark.needs("node_modules"),
    ),
]


@pytest.mark.parametrize("flipper", FLIPPERS)
def test_nothing_is_lost_or_doubled_through_cuts_a_restart_and_429s(tmp_path, flipper):
    with (
        Server(tmp_path, LIGRETTO_RATE_LIMITS="on") as server,
        at_a_distance(server.port, 0, cuts_every=23) as line,
    ):
        match = Site(server.url).lobby()
        me, before = match.players[0], match.read()["seq"]
        command = [*flipper, line.url, me.token, match.id]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, **pipes, text=True) as process:
            try:
                eventually(lambda: match.read()["seq"] > 10)
                server.restart()
                # Its token's allowance of moves is used up from another connection.
                with me.socket(match) as socket:

                    def has_met_the_limit():
                        codes = [socket.move("flip", round=9)["code"] for _ in range(20)]
                        return codes.count("rate_limited") > 10

                    eventually(has_met_the_limit, seconds=60)
                goal = max(match.read()["seq"] + 5, FLIPS + 10)
                eventually(lambda: match.read()["seq"] > goal, seconds=60)
                made, listed, events, last, refusals, told = json.loads(
                    process.communicate(timeout=120)[0]
                )
            finally:
                process.kill()
        stored = [event["seq"] for event in match.events() if event["type"] == "move"]
        assert sorted(made) == listed == stored and len(stored) >= FLIPS
        assert last == me.get(match.path) and events == list(range(before + 1, last["seq"] + 1))
        assert refusals == [[409, "stack_not_empty"], [404, "not_found"], [401, "unauthenticated"]]
        assert told == "game_started"


def test_a_server_that_stays_away_is_given_up_with_a_word(caplog):
    async def ask():
        async with Ligretto(f"http://127.0.0.1:{services.free_port()}", patience=1) as server:
            await server.request("GET", "/games")

    with pytest.raises(Unreachable, match="cannot be reached"):
        asyncio.run(ask())
    assert "Trying again" in caplog.text


def test_a_table_finds_its_seat_and_raises_once_its_token_is_revoked(live):
    match, me = live.lobby(), live.guest()

    async def follow():
        async with Ligretto(live.url, me.token) as server, server.follow(match.id) as table:
            await server.request("POST", f"{match.path}/join")
            async for game in table:
                if game["you"] == 2:
                    await server.request(
                        "DELETE", f"/tokens/{me.get('/tokens')['results'][0]['id']}"
                    )

    with pytest.raises(Refused, match="unauthenticated"):
        asyncio.run(follow())
