#!/usr/bin/env python3
"""Takes an invitation, then seeks a game, on one WebSocket at a time. Needs `websockets`.

python examples/find_and_play.py [--url http://127.0.0.1:8000]    then invite the name it prints
"""

import argparse
import json
import time
import uuid
from collections.abc import Generator
from contextlib import closing, suppress
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from bot import apply
from play_match import Json, choose_move
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect

TRY_AGAIN = (408, 429, 502, 503, 504)


class Client:
    def __init__(self, url: str, pace: float) -> None:
        self.api, self.pace = f"{url.rstrip('/')}/api/v1", pace
        self.headers: dict[str, str] = {}
        self.notices = {"seq": 0}
        guest = self.call("POST", "/guests", {"name": "finder"})
        self.name: str = guest["user"]["username"]
        self.headers["Authorization"] = f"Bearer {guest['token']}"

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        """Tries until answered, with one key, so that a write is made once. Returns a refusal."""
        headers = {**self.headers, "Idempotency-Key": str(uuid.uuid4())}
        data = json.dumps(body or {}).encode() if method == "POST" else None
        while True:
            try:
                with urlopen(Request(self.api + path, data, headers), timeout=30) as response:
                    return dict(json.load(response))
            except HTTPError as error:
                if error.code not in TRY_AGAIN:
                    return dict(json.load(error))
                time.sleep(int(error.headers.get("Retry-After", 1)))
            except (OSError, HTTPException):
                time.sleep(0.5)

    def stream(self, path: str, cursor: Json) -> Generator[Json, None, None]:
        """Every frame after `cursor["seq"]`, and a `connected` of our own for each new socket."""
        while True:
            url = f"ws{self.api.removeprefix('http')}{path}/stream?after={cursor['seq']}"
            try:
                with connect(url, additional_headers=self.headers, max_queue=None) as self.socket:
                    yield {"type": "connected"}
                    while True:
                        frame = json.loads(self.socket.recv(timeout=30))
                        if "at" in frame:
                            cursor["seq"] = frame["seq"]
                        yield frame
            except (OSError, WebSocketException) as error:
                if isinstance(error, InvalidStatus) and error.response.status_code not in TRY_AGAIN:
                    raise SystemExit(f"{path}: {error}") from None
                time.sleep(0.5)

    def take_invitation(self) -> str:
        with closing(self.stream("/me", self.notices)) as frames:
            games = (frame["game"] for frame in frames if frame["type"] == "invited")
            # A join is refused if the invitation has closed since.
            return next(g for g in games if "code" not in self.call("POST", f"/games/{g}/join"))

    def seek(self) -> str:
        seek: Json = {}
        with closing(self.stream("/me", self.notices)) as frames:
            while (frame := next(frames))["type"] != "matched":
                # A seek can expire in a break, and no notice says so. Read it before seeking
                # again, since it may have been matched instead.
                if frame["type"] == "connected":
                    seek = seek and self.call("GET", f"/seeks/{seek['id']}")
                    if seek.get("status") not in ("waiting", "matched"):
                        seek = self.call("POST", "/seeks", {"preset": "online"})
                    if "code" in seek:
                        raise SystemExit(seek["detail"])
            return str(frame["game"])

    def play(self, game_id: str) -> None:
        path = f"/games/{game_id}"
        game = self.call("GET", path)
        unanswered: Json | None = None
        answered_at = confirmed = 0
        with closing(self.stream(path, game)) as frames:
            while game["status"] not in ("finished", "cancelled"):
                frame = next(frames)
                send = frame["type"] == "connected" or "retry_after" in frame
                if send:
                    time.sleep(frame.get("retry_after", 0))
                elif frame["type"] in ("accepted", "refused"):
                    unanswered, answered_at = None, frame.get("seq", 0)
                    time.sleep(self.pace)
                elif "at" in frame:
                    apply(game, frame)
                names = [seat["username"] for seat in game["seats"]]
                if self.name not in names:
                    raise SystemExit("The host has removed this player.")
                game["you"] = names.index(self.name)
                number = game["round"]["number"] if game["round"] else 0
                if game["status"] == "scoring" and confirmed < number:
                    self.call("POST", f"{path}/rounds/{number}/confirm")
                    confirmed = number
                elif game["status"] == "playing" and not unanswered and game["seq"] >= answered_at:
                    key, send = str(uuid.uuid4()), True
                    unanswered = {"id": key, "key": key, "round": number, "move": choose_move(game)}
                if send and unanswered:
                    with suppress(OSError, WebSocketException):  # the next socket sends it again
                        self.socket.send(json.dumps(unanswered))
        winners = [game["seats"][seat]["username"] for seat in game["winners"]]
        print(f"Game {game_id} {game['status']}. Winners:", *winners, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play one game by invitation, and one by a seek.")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--pace", type=float, default=0.7, help="seconds between moves")
    client = Client(**vars(parser.parse_args()))
    print(client.name, flush=True)
    client.play(client.take_invitation())
    client.play(client.seek())
