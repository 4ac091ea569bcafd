"""The examples of every release, unchanged, against today's server."""

import subprocess
import sys

import pytest

from tests.contract.test_examples import BOTS, bot
from tests.support.delay import at_a_distance
from tests.support.players import Match
from tests.support.server import ROOT
from tests.support.services import eventually


def formats():
    """The first to have each version of the examples that are run here."""
    by_text = {}
    for kept in sorted((ROOT / "tests/fixtures").glob("format-*")):
        names = ("play_match.py", "bot.py", "bot.mjs")
        by_text.setdefault(tuple((kept / "examples" / name).read_text() for name in names), kept)
    return list(by_text.values())


pytestmark = [pytest.mark.slow, pytest.mark.parametrize("kept", formats(), ids=lambda p: p.name)]


@pytest.fixture
def released_bots(kept, monkeypatch):
    for each, (program, script, *arguments) in BOTS.items():
        monkeypatch.setitem(BOTS, each, [program, kept / "examples" / script.name, *arguments])


def winners(live, game_id):
    game = Match(game_id, [live.anonymous]).read()
    assert game["status"] == "finished"
    return [game["seats"][seat]["username"] for seat in game["winners"]]


@pytest.mark.parametrize("preset", ["tabletop", "online"])
def test_the_released_rest_example_plays_a_match(live, kept, preset):
    example = [sys.executable, kept / "examples/play_match.py", "--url", live.url]
    command = [*example, "--preset", preset, "--points", "5"]
    printed = subprocess.check_output(command, text=True, timeout=150)
    assert f"Winner: {' and '.join(winners(live, printed.split()[1]))}\n" in printed


@pytest.mark.parametrize(
    "name", ["python", pytest.param("node", marks=pytest.mark.needs("node", "node_modules"))]
)
def test_a_released_bot_plays_a_match(live, kept, name, released_bots):
    with bot("python", live.url) as host:
        link = host.stdout.readline().strip()
        with bot(name, link) as guest:
            assert (guest.wait(150), host.wait(20)) == (0, 0)
            last_lines = {player.stdout.readlines()[-1] for player in (host, guest)}
    game_id = link.rsplit("/", 1)[1]
    assert last_lines == {f"Winners: {' '.join(winners(live, game_id))}\n"}
    events = Match(game_id, [live.anonymous]).events()
    assert {event["seat"] for event in events if event["type"] == "move"} == {0, 1}


@pytest.mark.needs("node", "node_modules")
def test_the_released_bots_play_through_countdowns_and_levelling(server, live, released_bots):
    rules = {"countdown_seconds": 1, "level_ms": 150, "goal": {"rounds": 2}, "hand_step": 1}
    match = live.lobby(1, rules={**rules, "row_size": 3})
    with (
        at_a_distance(server.port, 30) as far_away,
        bot("python", f"{live.url}{match.path}") as near,
        bot("node", f"{far_away.url}{match.path}") as far,
    ):
        eventually(lambda: any(seat["held_ms"] for seat in match.read("/presence")["seats"]))
        eventually(lambda: len(match.read()["seats"]) == 3)
        match.send(0, "POST", "/start").raise_for_status()
        eventually(lambda: match.read()["round"])
        match.send(0, "POST", "/leave")
        assert (near.wait(150), far.wait(20)) == (0, 0)
    events = match.events()
    assert winners(live, match.id)
    assert [event["round"] for event in events if event["type"] == "round_starting"] == [1, 2]
    assert {event["seat"] for event in events if event["type"] == "move"} == {1, 2}
