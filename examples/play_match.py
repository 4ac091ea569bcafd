#!/usr/bin/env python3
"""Four players race through a whole match over REST. Needs nothing but Python.

python examples/play_match.py [--url http://127.0.0.1:8000] [--preset online]
"""

import argparse
import http.client
import json
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]


class Player:
    def __init__(self, url: str, name: str) -> None:
        address = urlsplit(url)
        secure = address.scheme == "https"
        connect = http.client.HTTPSConnection if secure else http.client.HTTPConnection
        self.connection = connect(address.netloc, timeout=40)
        self.headers = {"Content-Type": "application/json"}
        self.headers["Authorization"] = "Bearer " + self.post("/guests", {"name": name})["token"]

    def get(self, path: str) -> Json:
        return self.call("GET", path, None)

    def post(self, path: str, body: Json | None = None) -> Json:
        return self.call("POST", path, json.dumps(body or {}))

    def call(self, method: str, path: str, body: str | None) -> Json:
        """A 409 is part of the game, and is returned. Any other error ends the script."""
        while True:
            self.connection.request(method, f"/api/v1{path}", body, self.headers)
            response = self.connection.getresponse()
            answer: Json = json.load(response)
            if response.status in (429, 503):
                time.sleep(int(response.headers["Retry-After"]))
            elif response.status < 400 or response.status == 409:
                return answer
            else:
                sys.exit(f"{method} {path}: {answer['detail']}")


def choose_move(game: Json) -> Json:
    """Greedy: whatever empties the stack soonest, else any card that fits, else a flip."""
    cards = next(cards for cards in game["round"]["cards"] if cards["seat"] == game["you"])
    wanted = {f"{pile['top'][0]}{int(pile['top'][1:]) + 1}" for pile in game["round"]["piles"]}
    if cards["owes_turn_over"] is not None:
        return {"type": "turn_over"}
    if cards["stack_count"] == 0:
        return {"type": "call"}
    if cards["stack_top"] is None:
        return {"type": "reveal"}
    if [] in cards["row"]:
        return {"type": "refill"}
    for card in [cards["stack_top"], *(slot[-1] for slot in cards["row"]), cards["discard_top"]]:
        if card and (card[1:] == "1" or card in wanted):
            return {"type": "play", "card": card}
    return {"type": "flip"}


def play(player: Player, path: str) -> Counter[str]:
    answers: Counter[str] = Counter()
    while (game := player.get(path))["status"] in ("playing", "scoring"):
        round_path = f"{path}/rounds/{game['round']['number']}"
        if game["status"] == "playing":
            answers[player.post(f"{round_path}/moves", choose_move(game)).get("code", "made")] += 1
        elif game["you"] not in game["round"]["confirmed"]:
            player.post(f"{round_path}/confirm")
        else:
            player.get(f"{path}/events?after={game['seq']}&wait=30")
    return answers


def print_score_sheet(player: Player, path: str) -> None:
    game = player.get(path)
    names = [seat["username"] for seat in game["seats"]]
    print(f"{'Round':<16}" + "".join(f"{name:>12}" for name in names))
    seq = 0
    while events := player.get(f"{path}/events?after={seq}&limit=1000")["events"]:
        seq = events[-1]["seq"]
        for ended in (event for event in events if event["type"] == "round_ended"):
            points = "".join(f"{score['points']:>12}" for score in ended["result"]["scores"])
            print(f"{ended['round']:>2} {ended['result']['reason']:<13}{points}")
    print(f"{'Total':<16}" + "".join(f"{seat['total']:>12}" for seat in game["seats"]))
    print("Winner:", " and ".join(names[seat] for seat in game["winners"]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a four-player match over REST.")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--preset", default="tabletop", choices=["tabletop", "online"])
    parser.add_argument("--points", type=int, help="the goal, if not the preset's")
    options = parser.parse_args()

    try:
        players = [Player(options.url, name) for name in ("north", "east", "south", "west")]
    except OSError as error:
        sys.exit(f"No server at {options.url} ({error}). Start one with ./run serve")
    host, *others = players
    rules = {"goal": {"points": options.points}} if options.points else {}
    game_id = host.post("/games", {"preset": options.preset, "rules": rules})["id"]
    path = f"/games/{game_id}"
    for player in others:
        player.post(f"{path}/join")
    host.post(f"{path}/start")
    print(f"Game {game_id}", flush=True)

    began = time.monotonic()
    with ThreadPoolExecutor(len(players)) as threads:
        answers = sum(threads.map(lambda player: play(player, path), players), Counter[str]())
    rate = answers["made"] / (time.monotonic() - began)
    print_score_sheet(host, path)
    print(f"{answers['made']} moves, {rate:.0f} a second; {answers['too_late']} lost races")


if __name__ == "__main__":
    main()
