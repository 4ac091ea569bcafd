from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from itertools import pairwise

from tests.support import in_process
from tests.support.notation import move_json
from tests.support.players import SPRINTER, Site
from tests.support.server import Server


def shortest_gap(match, seat=0):
    moves = [each for each in match.read("/rounds/1/moves")["results"] if each["seat"] == seat]
    times = [datetime.fromisoformat(each["at"]) for each in moves]
    return round(min(b - a for a, b in pairwise(times)) / timedelta(milliseconds=1))


def send_all(socket, texts):
    for number, text in enumerate(texts):
        socket.send({"id": number, "round": 1, "move": move_json(text)})


def test_early_moves_are_held_in_order_and_not_refused(live):
    match = live.game([SPRINTER] * 2, rules={"pace_ms": 60})
    with match.players[0].socket(match) as socket:
        send_all(socket, [f"play R{value}" for value in range(1, 11)])
        answers = [socket.until("accepted", "refused") for _ in range(10)]
    assert [(each["type"], each["id"]) for each in answers] == [("accepted", n) for n in range(10)]
    assert shortest_gap(match) >= 60


def test_the_pace_holds_across_processes(site):
    match = site.game(rules={"pace_ms": 80})

    def flip(process):
        in_process.use_process(process)
        return match.send(0, "POST", "/rounds/1/moves", {"type": "flip"}).status_code

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(flip, [0, 1, 2] * 2)) == [201] * 6
    assert shortest_gap(match) >= 80


def test_a_built_in_bot_keeps_it_too(site, clock):
    match = site.lobby(1, rules={"pace_ms": 2000}, bots=["hard"], start=True)
    clock.advance(9)
    assert shortest_gap(match, seat=1) >= 2000


def test_a_long_line_is_answered_when_the_server_stops(tmp_path):
    with Server(tmp_path) as server:
        match = Site(server.url).game(rules={"pace_ms": 2000})
        with match.players[0].socket(match) as socket:
            send_all(socket, ["flip"] * 12)
            socket.until("accepted")
            server.process.terminate()
            answers = [socket.until("accepted", "refused") for _ in range(11)]
    assert answers[-1]["code"] == "unavailable"
