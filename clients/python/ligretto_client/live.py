"""A game kept true over its WebSocket, with moves that are made once and in order."""

import asyncio
import math
import time
from contextlib import aclosing
from datetime import datetime
from typing import Any, cast
from urllib.parse import quote, urlencode

from ligretto_client.connection import Connection, Refused
from ligretto_client.events import apply_event
from ligretto_client.stream import State, Stream
from ligretto_client.types import Event, Game, Presence
from ligretto_client.unanswered import Sent, Unanswered


class Live:
    """The part of a `Table` that listens and sends."""

    game: Game

    def __init__(self, connection: Connection, game_id: str, invite: str | None) -> None:
        self._connection, self._invite = connection, invite
        self.path = f"/games/{quote(game_id, safe='')}"
        self.presence: Presence = {"seats": [], "watchers": 0, "absent_host": False}
        self._events: list[Event] = []
        # How many of the events had come when the game was over.
        self._events_in_play: float = math.inf
        self._unanswered, self._confirmed = Unanswered(), 0
        self._stream = Stream(connection, self._stream_path, self._state_changed)
        self._retry: asyncio.TimerHandle | None = None
        # The server's time less `time.monotonic()`, which no one can set.
        self._skew: float | None = None
        self._changed = asyncio.Event()
        self._error: Exception | None = None
        self._is_closed = False

    @property
    def is_over(self) -> bool:
        return self.game["status"] in ("finished", "cancelled")

    @property
    def state(self) -> State:
        return "closed" if self._error else self._stream.state

    async def read(self) -> None:
        self.game = await self._connection.request("GET", self._with_query())
        self._events_in_play = len(self._events) if self.is_over else math.inf

    def begin(self) -> asyncio.Task[None]:
        """`Ligretto.follow` calls this. Whatever ends the task is raised to those who wait."""
        self._following = asyncio.create_task(self._keep_up())
        return self._following

    def close(self) -> None:
        """Stops following at once."""
        self._is_closed = True
        self._error = self._error or RuntimeError("This game is no longer being followed.")
        self._following.cancel()
        self._tell()

    def _tell(self) -> None:
        self._changed.set()
        self._changed.clear()

    def _with_query(self, suffix: str = "", **query: object) -> str:
        if self._invite:
            query["invite"] = self._invite
        return f"{self.path}{suffix}?{urlencode(query)}"

    def _stream_path(self) -> str:
        return self._with_query("/stream", after=self.game["seq"], presence="true")

    def _state_changed(self) -> None:
        if self._stream.state == "live":
            for sent in self._unanswered.moves:
                sent.is_out = sent.seq is not None
            self._stream.send({"type": "ping"})
            self._send()
        self._tell()

    def _play(self, sent: Sent) -> None:
        self._unanswered.moves.append(sent)
        self._send()
        self._tell()

    def _send(self) -> None:
        """Each move has a key, so one that the server has made already is not made again."""
        self._stream.renew_token()
        if self.state == "live" and self._retry is None:
            for it in self._unanswered.to_send():
                self._stream.send({"id": it.key, "key": it.key, "round": it.round, "move": it.move})

    def _try_again(self) -> None:
        self._retry = None
        self._send()

    async def _keep_up(self) -> None:
        try:
            while True:
                await self._listen()
        except Exception as error:
            self._error = error
            self._tell()

    async def _listen(self) -> None:
        try:
            async with aclosing(self._stream.frames()) as frames:
                async for frame in frames:
                    await self._receive(frame)
                    self._unanswered.settle(self.game["seq"])
                    self._send()
                    self._tell()
        except Refused as refusal:
            if "after" not in refusal.problem.get("errors", ()):
                raise
            await self.read()  # the server was restored from a backup
            self._confirmed = 0
            for sent in self._unanswered.moves:
                sent.seq = None
            self._tell()

    async def _receive(self, frame: dict[str, Any]) -> None:
        match frame["type"]:
            case "accepted" | "refused":
                seconds = self._unanswered.answered(frame, self._connection.patience)
                if seconds is not None and self._retry is None:
                    self._retry = asyncio.get_running_loop().call_later(seconds, self._try_again)
            case "presence":
                self.presence = cast(Presence, {k: v for k, v in frame.items() if k != "type"})
            case "pong":  # what the server says is never newer than its arrival
                skew = datetime.fromisoformat(frame["now"]).timestamp() - time.monotonic()
                self._skew = skew if self._skew is None else max(self._skew, skew)
            case _ if "at" in frame and frame.get("seq") == self.game["seq"] + 1:
                await self._apply(frame)

    async def _apply(self, event: dict[str, Any]) -> None:
        game = apply_event(self.game, cast(Event, event))
        may_be_me = game["you"] is None and event["type"] in ("player_joined", "player_renamed")
        if self._connection.token and (may_be_me or (event.get("removed") and game["watch"])):
            # No event says which seat is the caller's, or carries the codes that a removal brings.
            game = _with_own_fields(game, await self._connection.request("GET", self._with_query()))
        self.game = game
        self._events.append(cast(Event, event))
        if event["type"] == "game_ended":
            self._events_in_play = len(self._events)
        elif event["type"] == "move" and event["seat"] == game["you"]:
            self._unanswered.seen(event)


def _with_own_fields(game: Game, fresh: Game) -> Game:
    """The game, with what a fresh copy says of its reader. Seats may have moved between the two."""
    you = game["you"]
    if you is None and fresh["you"] is not None:
        name = fresh["seats"][fresh["you"]]["username"]
        you = next((seat["seat"] for seat in game["seats"] if seat["username"] == name), None)
    return {**game, "you": you, "invite": fresh["invite"], "watch": fresh["watch"]}
