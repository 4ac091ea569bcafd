"""A greedy player on each kit, and on a bare socket, over a slow link."""

import asyncio
import json
import subprocess
import time
from pathlib import Path
from statistics import median

from websockets.asyncio.client import connect

from ligretto_client import Ligretto, apply_event, legal_moves
from tests.support.delay import at_a_distance
from tests.support.players import RIVALS, Site

ROUND_TRIP_MS, FLIP = 150, {"type": "flip"}


def kits(bench):
    players = {"A bare socket": _bare, "The Python kit": _python, "The JavaScript kit": _javascript}
    runs = {name: [] for name in players}
    with bench.server() as server, at_a_distance(server.port, ROUND_TRIP_MS) as far:
        for _ in bench.runs("kits"):
            for name, play in players.items():
                # The rival never moves, and holds a 1, so that the round cannot be blocked.
                match = Site(server.url).game(RIVALS, rules={"idle_seconds": None})
                token = match.players[0].token
                runs[name].append(asyncio.run(play(far.url, token, match.id, bench.seconds)))
    figures = {name: list(map(median, zip(*its, strict=True))) for name, its in runs.items()}
    bare = figures["A bare socket"][0]
    yield [
        (
            f"At {ROUND_TRIP_MS} ms",
            "Greedy moves a second",
            "Against a bare socket",
            "Five flips, s",
        ),
        *((name, f"{a:.2f}", f"{a / bare:.0%}", f"{b:.2f}") for name, (a, b) in figures.items()),
    ]


async def _measured(make, game, seconds):
    """Greedy moves a second, each chosen once the last is seen; and five flips sent at once."""
    await make([FLIP])
    made, began = 0, time.perf_counter()
    while (took := time.perf_counter() - began) < seconds:
        await make([next(move for move in legal_moves(game()) if move["type"] != "call")])
        made += 1
    await make([FLIP] * 5)
    return made / took, time.perf_counter() - began - took


async def _bare(url, token, game_id, seconds):
    address = f"ws{url.removeprefix('http')}/api/v1/games/{game_id}/stream"
    headers = {"Authorization": f"Bearer {token}"}
    async with connect(address, additional_headers=headers, proxy=None) as socket:
        game = json.loads(await socket.recv())["game"]

        async def make(moves):
            nonlocal game
            goal = game["seq"] + len(moves)
            for move in moves:
                await socket.send(json.dumps({"round": 1, "move": move}))
            while game["seq"] < goal:
                if "at" in (frame := json.loads(await socket.recv())):
                    game = apply_event(game, frame)

        return await _measured(make, lambda: game, seconds)


async def _python(url, token, game_id, seconds):
    async with Ligretto(url, token) as server, server.follow(game_id) as table:
        return await _measured(
            lambda moves: asyncio.gather(*map(table.move, moves)), lambda: table.view, seconds
        )


async def _javascript(url, token, game_id, seconds):
    command = ["node", Path(__file__).with_name("greedy.js"), url, token, game_id, str(seconds)]
    return json.loads(subprocess.check_output(command, timeout=seconds + 60))
