"""Two equal players, one near the server and one far from it."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from tests.support.delay import at_a_distance
from tests.support.notation import deck, move_json
from tests.support.players import Site
from tests.support.services import eventually

ROUND_TRIPS_MS = (20, 170)
REACTION_SECONDS, SOONER_BY = 0.2, 0.04
COLOURS = "RGBY"
GAMES, GAMES_AT_ONCE = 12, 3


@contextmanager
def _table(server, level_ms):
    """The two racers' sockets, once measured. A third seat lays the 1s that they race for."""
    racer, dealer = (deck(" ".join(f"{colour}{n}" for colour in COLOURS)) for n in (2, 1))
    match = Site(server.url).game(
        [racer, racer, dealer], rules={"row_size": 4, "level_ms": level_ms}
    )
    with ExitStack() as stack:
        sockets = []
        for player, round_trip_ms in zip(match.players, ROUND_TRIPS_MS, strict=False):
            site = stack.enter_context(at_a_distance(server.port, round_trip_ms))
            sockets.append(stack.enter_context(player.at(site).socket(match)).connection)
        eventually(lambda: all(s["round_trip_ms"] for s in match.read("/presence")["seats"][:2]))
        time.sleep(1)
        yield match, sockets


def _until(socket, is_it):
    while not is_it(frame := json.loads(socket.recv(timeout=30))):
        pass
    return frame


def _move(socket, text):
    socket.send(json.dumps({"round": 1, "move": move_json(text)}))
    return _until(socket, lambda frame: frame["type"] in ("accepted", "refused"))["type"]


def races_won(server, level_ms, sooner):
    """The share that the seat `sooner` wins, which reacts that much sooner to each 1."""

    def react(socket, seat, colour):
        _until(socket, lambda frame: frame.get("move", {}).get("card") == f"{colour}1")
        time.sleep(REACTION_SECONDS - SOONER_BY * (seat == sooner))
        return _move(socket, f"play {colour}2") == "accepted"

    def game(_):
        wins = 0
        with _table(server, level_ms) as (match, sockets), ThreadPoolExecutor(2) as racers:
            for colour in COLOURS:
                results = racers.map(react, sockets, (0, 1), colour * 2)
                match.send(2, "POST", "/rounds/1/moves", move_json(f"play {colour}1"))
                results = list(results)
                assert sum(results) == 1
                wins += results[sooner]
        return wins

    with ThreadPoolExecutor(GAMES_AT_ONCE) as tables:
        return sum(tables.map(game, range(GAMES))) / (GAMES * len(COLOURS))


def moves_made(server, level_ms, seconds):
    """By each, flipping as soon as its last flip is answered."""

    def flip(socket):
        made, ends = 0, time.monotonic() + seconds
        while time.monotonic() < ends:
            made += _move(socket, "flip") == "accepted"
        return made

    with _table(server, level_ms) as (_, sockets), ThreadPoolExecutor(2) as players:
        return list(players.map(flip, sockets))
