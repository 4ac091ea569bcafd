"""The example that finds its own games, against a real server that crashes."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from examples.play_match import choose_move
from tests.support.players import SPRINTER, Match, Site
from tests.support.server import ROOT, Server
from tests.support.services import eventually

pytestmark = pytest.mark.slow


@contextmanager
def finder(url):
    command = [sys.executable, ROOT / "examples/find_and_play.py", "--url", url, "--pace", "0.01"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def has_moved(match, name):
    [seat] = [seat["seat"] for seat in match.read()["seats"] if seat["username"] == name]
    return any(event["type"] == "move" and event["seat"] == seat for event in match.events())


def play_out(match, rival):
    """Unlike `Match.play_out`, this expects to lose races, and to wait for countdowns."""
    while (game := rival.get(match.path))["status"] in ("playing", "scoring"):
        path = f"/rounds/{game['round']['number']}"
        if game["status"] == "playing":
            answer = match.send(rival, "POST", f"{path}/moves", choose_move(game))
        elif game["you"] not in game["round"]["confirmed"]:
            answer = match.send(rival, "POST", f"{path}/confirm")
        else:
            answer = match.send(rival, "GET", f"/events?after={game['seq']}&wait=30")
        assert answer.is_success or answer.status_code == 409, answer.text


def test_it_plays_an_invited_game_and_a_sought_one_through_crashes(tmp_path):
    with Server(tmp_path, LIGRETTO_RATE_LIMITS="off") as server, finder(server.url) as client:
        name = client.stdout.readline().strip()
        site = Site(server.url)
        rival = site.guest("rival")

        # The rival makes no move here, so only the client can end the round.
        invited = site.lobby(
            [rival],
            visibility="private",
            preset="online",
            rules={"goal": {"rounds": 1}},
            deals=[[SPRINTER] * 2],
        )
        rival.ok("POST", f"{invited.path}/invitations", {"username": name})
        server.restart()
        eventually(lambda: len(invited.read()["seats"]) == 2)
        rival.ok("POST", f"{invited.path}/start")
        assert client.stdout.readline() == f"Game {invited.id} finished. Winners: {name}\n"

        server.restart()
        seek = rival.ok("POST", "/seeks", {"preset": "online"})
        sought = Match(eventually(lambda: rival.get(f"/seeks/{seek['id']}")["game"]), [rival])
        eventually(lambda: has_moved(sought, name))
        server.restart()
        play_out(sought, rival)
        assert client.stdout.readline().startswith(f"Game {sought.id} finished.")
        assert client.wait(20) == 0

        for match in (invited, sought):
            assert match.read()["status"] == "finished"
            assert has_moved(match, name)
