"""A strategy in one game online, from its lobby to its end."""

import time
import uuid
from contextlib import suppress

import orjson
from websockets.sync.client import ClientConnection

from games.bot_kit.client import SILENCE_SECONDS, Client, Lost, Refused
from games.bot_kit.following import apply
from games.bot_kit.strategy import Strategy, never_moved
from games.engine.moves import Move
from ligretto_site.core.json import Json

# Under the server's 30 moves a second.
SHORTEST_GAP_SECONDS = 0.04
PATIENCE_SECONDS = 15
OVER = ("finished", "cancelled")


class Playing:
    def __init__(self, server: Client, strategy: Strategy, game_id: str, pace: float) -> None:
        self._server, self.strategy, self.path = server, strategy, f"/games/{game_id}"
        self._gap = max(pace, SHORTEST_GAP_SECONDS)
        self.game: Json = {"status": "lobby", "deal_at": None, "round": None}
        # The frame, with its key, so that it can be sent again.
        self._unanswered: tuple[Move, Json] | None = None
        # It chooses again once it has heard of this event.
        self._choose_after = 0
        self._next_move_at = 0.0
        self._silent_since: float | None = None
        self._has_tried = False
        self._confirmed = 0

    @property
    def is_seated(self) -> bool:
        you = self.game["you"]
        return you is not None and not self.game["seats"][you]["left"]

    def play(self) -> None:
        self._seated = self.strategy.load().sit()
        self.game = self._server.call("GET", self.path)
        while self.game["status"] not in OVER and self.is_seated:
            try:
                with self._server.socket(f"{self.path}/stream?after={self.game['seq']}") as socket:
                    self._follow(socket)
            except Lost:
                self._silent_since = None
            except Refused as refusal:
                if refusal.status != 400:
                    raise
                self.game = self._server.call("GET", self.path)  # it was restored from a backup
                self._choose_after = self._confirmed = 0

    def _follow(self, socket: ClientConnection) -> None:
        self._send(socket)
        heard_at = time.monotonic()
        while self.game["status"] not in OVER and self.is_seated:
            # All that has come is read before it chooses.
            with suppress(TimeoutError):
                while True:
                    self._hear(orjson.loads(socket.recv(timeout=0)), socket)
                    heard_at = time.monotonic()
            if self.game["status"] in OVER or not self.is_seated:
                return
            wait = self._act(socket)
            with suppress(TimeoutError):
                self._hear(orjson.loads(socket.recv(timeout=wait)), socket)
                heard_at = time.monotonic()
            if time.monotonic() - heard_at > SILENCE_SECONDS:
                raise Lost

    def _act(self, socket: ClientConnection) -> float:
        """Returns how long to wait for a frame."""
        game, now = self.game, time.monotonic()
        if game["status"] == "scoring" and self._confirmed < game["round"]["number"]:
            self._confirmed = game["round"]["number"]
            with suppress(Refused):  # it was the last round
                self._server.call("POST", f"{self.path}/rounds/{self._confirmed}/confirm")
        if game["pause"]:
            self._silent_since = None
        if game["status"] != "playing" or game["pause"] or self._unanswered:
            return 1
        self._check_it_moves(now)
        if game["seq"] < self._choose_after or now < self._next_move_at:
            return self._next_move_at - now if now < self._next_move_at else 1
        self._choose_after = game["seq"] + 1
        if move := self._seated.choose(game):
            key, self._next_move_at = str(uuid.uuid4()), now + self._gap
            frame = {
                "id": key,
                "key": key,
                "round": game["round"]["number"],
                "move": move.as_json(),
            }
            self._unanswered, self._has_tried = (move, frame), True
            self._send(socket)
        return 1

    def _check_it_moves(self, now: float) -> None:
        self._silent_since = self._silent_since or now
        if not self._has_tried and now - self._silent_since > PATIENCE_SECONDS:
            raise never_moved(self.strategy.name)

    def _send(self, socket: ClientConnection) -> None:
        if self._unanswered:
            socket.send(orjson.dumps(self._unanswered[1]).decode())

    def _hear(self, frame: Json, socket: ClientConnection) -> None:
        if "at" in frame:
            self._apply(frame)
        elif not self._unanswered or frame.get("id") != self._unanswered[1]["id"]:
            return
        elif "retry_after" in frame:
            time.sleep(frame["retry_after"])
            self._send(socket)
        else:
            (move, _), self._unanswered = self._unanswered, None
            self._choose_after = frame["seq"]
            if frame["type"] == "accepted":
                self._seated.accepted()
            elif frame["code"] == "insufficient_scope":
                raise Refused(403, orjson.dumps(frame))
            elif frame["code"] != "round_over":
                self._seated.refused(move, frame["code"], frame["detail"])

    def _apply(self, event: Json) -> None:
        game = self.game
        if event["type"] == "player_left" and game["round"] is None and game["you"] is not None:
            # In the lobby, later seats move down.
            moves_down = event["seat"] < game["you"]
            game["you"] = None if event["seat"] == game["you"] else game["you"] - moves_down
        apply(game, event)
        self._seated.see(event)
