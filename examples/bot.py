#!/usr/bin/env python3
"""A bot that plays on the WebSocket. Needs `pip install websockets`.

python examples/bot.py http://127.0.0.1:8000             opens a game, and waits for one rival
python examples/bot.py http://127.0.0.1:8000/games/ID    joins a game by its link
"""

import argparse
import json
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

from play_match import choose_move
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]


def apply(game: Json, event: Json) -> None:
    """As much of the game as this bot needs. Other types of event only move `seq` on."""
    game.update({name: event[name] for name in ("seq", "seats", "host") if name in event})
    if event["type"] == "round_started":
        game["status"] = "playing"
        game["round"] = {"number": event["round"], "cards": event["cards"], "piles": []}
    elif event["type"] == "move":
        for name, key, new in (("cards", "seat", event["cards"]), ("piles", "pile", event["pile"])):
            if new:
                game["round"][name] = [o for o in game["round"][name] if o[key] != new[key]] + [new]
    elif event["type"] == "round_ended":
        game["status"] = "scoring"
    elif event["type"] == "game_ended":
        game["status"], game["winners"] = event["status"], event["winners"]


class Bot:
    def __init__(self, link: str, pace: float, points: int) -> None:
        url = urlsplit(link)
        self.api, self.pace, self.headers = f"{url.scheme}://{url.netloc}/api/v1", pace, {}
        guest = self.post("/guests", {"name": "python-bot"})
        self.name = guest["user"]["username"]
        self.headers = {"Authorization": f"Bearer {guest['token']}"}
        if url.path.strip("/"):
            invite = parse_qs(url.query).get("invite", [None])[0]
            self.game = self.post(f"{url.path.rstrip('/')}/join", {"invite": invite})
        else:
            rules = {"shuffle_on_pickup": True, "goal": {"points": points}}
            self.game = self.post("/games", {"rules": rules})
        if "code" in self.game:
            raise SystemExit(self.game["detail"])
        self.path = f"/games/{self.game['id']}"
        print(f"{url.scheme}://{url.netloc}{self.path}", flush=True)
        self.unanswered: Json | None = None
        self.answered_at = self.confirmed = 0

    def post(self, path: str, body: Json) -> Json:
        """A 409 is an answer like any other."""
        headers = {**self.headers, "Content-Type": "application/json"}
        while True:
            try:
                request = Request(self.api + path, json.dumps(body).encode(), headers)
                with urlopen(request, timeout=30) as response:
                    return dict(json.load(response))
            except HTTPError as error:
                if error.code not in (429, 503):
                    return dict(json.load(error))
                time.sleep(int(error.headers["Retry-After"]))

    def play(self) -> None:
        while self.game["status"] not in ("finished", "cancelled"):
            # `after` resumes exactly where the last connection ended.
            url = f"ws{self.api.removeprefix('http')}{self.path}/stream?after={self.game['seq']}"
            try:
                with connect(url, additional_headers=self.headers) as socket:
                    self.follow(socket)
            except (OSError, WebSocketException):
                time.sleep(1)
        print("Winners:", *(self.game["seats"][seat]["username"] for seat in self.game["winners"]))

    def follow(self, socket: ClientConnection) -> None:
        if self.unanswered:  # its key makes this safe, whether or not it was made
            socket.send(json.dumps(self.unanswered))
        act_at = 0.0
        while self.game["status"] not in ("finished", "cancelled"):
            if time.monotonic() >= act_at:
                self.act(socket)
                act_at = time.monotonic() + self.pace
            try:
                frame = json.loads(socket.recv(timeout=max(0, act_at - time.monotonic())))
            except TimeoutError:
                continue
            if "retry_after" in frame:
                time.sleep(frame["retry_after"])
                socket.send(json.dumps(self.unanswered))
            elif frame["type"] in ("accepted", "refused"):
                # `too_late` is only a lost race: hear who won it, and choose again.
                self.unanswered, self.answered_at = None, frame["seq"]
            elif "at" in frame:
                apply(self.game, frame)

    def act(self, socket: ClientConnection) -> None:
        game = self.game
        seats = [seat["seat"] for seat in game["seats"] if seat["username"] == self.name]
        if not seats:
            raise SystemExit("The host has removed this bot.")
        [game["you"]] = seats
        if game["status"] == "lobby" and game["host"] == game["you"] and len(game["seats"]) > 1:
            self.post(f"{self.path}/start", {})
        elif game["status"] == "scoring" and self.confirmed < game["round"]["number"]:
            self.post(f"{self.path}/rounds/{game['round']['number']}/confirm", {})
            self.confirmed = game["round"]["number"]
        elif (
            game["status"] == "playing" and not self.unanswered and game["seq"] >= self.answered_at
        ):
            key, number = str(uuid.uuid4()), game["round"]["number"]
            self.unanswered = {"id": key, "key": key, "round": number, "move": choose_move(game)}
            socket.send(json.dumps(self.unanswered))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play Ligretto on the WebSocket.")
    parser.add_argument("link", help="a server's address, or a game's link")
    parser.add_argument("--pace", type=float, default=0.7, help="seconds between moves")
    parser.add_argument("--points", type=int, default=30, help="the goal of a game that it opens")
    Bot(**vars(parser.parse_args())).play()
