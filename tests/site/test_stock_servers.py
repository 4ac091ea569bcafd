"""The application under servers that know nothing of it."""

import json
import sys

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.players import SPRINTER, Player, Site
from tests.support.server import ROOT, Server
from tests.support.services import eventually, is_listening

pytestmark = pytest.mark.slow

APPLICATION = "ligretto_site.asgi:application"
SERVERS = {
    "runserver": [sys.executable, ROOT / "manage.py", "runserver", "127.0.0.1:{port}"],
    "daphne": [sys.executable, "-m", "daphne", "-p", "{port}", APPLICATION],
    "uvicorn": [sys.executable, "-m", "uvicorn", "--port", "{port}", APPLICATION],
}


@pytest.fixture(scope="module", params=SERVERS)
def server(request, tmp_path_factory):
    stock = Server(tmp_path_factory.mktemp(request.param), serving=SERVERS[request.param])
    stock.fill_database()
    with stock:
        yield stock
    assert "Traceback" not in stock.log()


@pytest.fixture
def live(server):
    return Site(server.url)


def against_a_bot(live):
    rules = {"row_size": 3, "auto_call": True, "goal": {"rounds": 1}}
    match = live.lobby(1, rules=rules, deals=[[SPRINTER] * 2])
    match.send(0, "POST", "/bots", {"level": "hard"})
    return match


def test_a_game_with_a_bot_is_played_by_rest_socket_and_long_poll(live):
    match = against_a_bot(live)
    with match.players[0].socket(match) as socket:
        match.send(0, "POST", "/start")
        assert socket.move("flip")["type"] == "accepted"
        made = match.send(0, "POST", "/rounds/1/moves", {"type": "flip"}).json()
        assert match.read(f"/events?after={made['seq']}&wait=30")["events"][0]["seat"] == 1
        assert socket.until("game_ended")["winners"] == [1]


def test_nothing_is_measured_so_nothing_is_held(live):
    match = live.game(rules={"level_ms": 300})
    with match.players[0].socket(match) as socket:
        assert socket.move("flip")["type"] == "accepted"
        assert match.read("/presence")["seats"][0] == {
            "seat": 0,
            "connected": True,
            "absent": False,
            "round_trip_ms": None,
            "held_ms": 0,
        }


def test_clocks_run(live):
    match = live.game(rules={"idle_seconds": 1})
    [ended] = match.read("/events?after=3&wait=30")["events"]
    assert ended["result"]["reason"] == "timeout"


def test_pages_and_static_files_are_served(live):
    for path in ("/", "/admin/login/", "/static/table/main.js", "/static/admin/css/base.css"):
        live.http.get(live.url + path).raise_for_status()


def test_a_socket_is_refused_or_closed_as_under_our_own_server(live):
    match = live.game()
    with pytest.raises(InvalidStatus, match=r"40[13]"):  # Daphne itself can only say 403
        Player(live, token="wrong").socket(match)
    with match.players[0].socket(match) as socket:
        socket.send({"id": "x" * 20_000})
        with pytest.raises(ConnectionClosed):
            socket.until("refused")


def test_after_a_restart_bots_play_on_before_any_request(live, server):
    match = against_a_bot(live)
    match.send(0, "POST", "/start")
    server.kill()
    eventually(lambda: not is_listening(server.port))
    server.launch()
    status = f"import json; print(json.dumps(Game.objects.get(pk='{match.id}').status))"
    eventually(
        lambda: json.loads(server.run("shell", "-v0", "-c", status).stdout) == "finished", 60
    )
    eventually(server.is_ready)


def test_a_child_process_reads_history(live):
    match = live.game()
    assert match.read("?at=2")["status"] == "lobby"
