"""One game, live."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from typing import Any, cast
from urllib.parse import quote, urlencode

from ligretto_client.connection import Connection, Refused
from ligretto_client.events import apply_event
from ligretto_client.types import Event, Game, Move, MoveEvent


class Table:
    """It gives the Game: as it is, the latest after each change, and last as it ended."""

    game: Game

    def __init__(self, connection: Connection, game_id: str, invite: str | None) -> None:
        self._connection, self._invite = connection, invite
        self.path = f"/games/{quote(game_id, safe='')}"
        self._events: list[Event] = []
        self._error: Exception | None = None
        self._changed, self._moving = asyncio.Event(), asyncio.Lock()
        self._confirmed = 0

    @property
    def is_over(self) -> bool:
        return self.game["status"] in ("finished", "cancelled")

    async def __aiter__(self) -> AsyncIterator[Game]:
        while True:
            seen, is_last = self.game, self.is_over
            yield seen
            if is_last:
                return
            await self._until(lambda: self.game is not seen)  # noqa: B023 - it is awaited here

    async def events(self) -> AsyncIterator[Event]:
        """Each event since the game was first followed, until its end."""
        given = 0
        while True:
            await self._until(lambda: given < len(self._events) or self.is_over)  # noqa: B023
            if given == len(self._events):
                return
            yield self._events[given]
            given += 1

    async def move(self, move: Move) -> MoveEvent:
        """Its event, once `game` shows it. After a refusal, `game` shows what came first."""
        path = f"{self.path}/rounds/{self._round_number}/moves"
        try:
            async with self._moving:
                event: MoveEvent = await self._connection.request("POST", path, move)
        except Refused as refusal:
            await self._reaches(refusal.problem.get("seq", 0))
            raise
        await self._reaches(event["seq"])
        return event

    async def confirm(self) -> None:
        """Agrees to the round's score. It is harmless to repeat, and after the last round."""
        if (number := self._round_number) <= self._confirmed:
            return
        try:
            await self._connection.request("POST", f"{self.path}/rounds/{number}/confirm")
        except Refused as refusal:
            if refusal.code != "game_over":
                raise
        self._confirmed = number

    @property
    def _round_number(self) -> int:
        return self.game["round"]["number"] if self.game["round"] else 0

    async def _reaches(self, seq: int) -> None:
        await self._until(lambda: self.game["seq"] >= seq or self.is_over)

    async def _until(self, is_so: Callable[[], bool]) -> None:
        while not is_so():
            if self._error:
                raise self._error
            await self._changed.wait()

    def _tell(self) -> None:
        self._changed.set()
        self._changed.clear()

    def _with_query(self, suffix: str = "", **query: object) -> str:
        if self._invite:
            query["invite"] = self._invite
        return f"{self.path}{suffix}?{urlencode(query)}"

    async def read(self) -> None:
        self.game = await self._connection.request("GET", self._with_query())

    async def keep_up(self) -> None:
        """`Ligretto.follow` runs this. Whatever ends it is raised to those who wait."""
        try:
            await self._apply_events()
        except Exception as error:
            self._error = error
        finally:
            self._error = self._error or RuntimeError("This game is no longer being followed.")
            self._tell()

    async def _apply_events(self) -> None:
        def path() -> str:
            return self._with_query("/stream", after=self.game["seq"])

        while not self.is_over:
            try:
                async with aclosing(self._connection.frames(path)) as frames:
                    async for frame in frames:
                        if "at" in frame and frame.get("seq") == self.game["seq"] + 1:
                            await self._apply(frame)
                        if self.is_over:
                            return
            except Refused as refusal:
                if "after" not in refusal.problem.get("errors", ()):
                    raise
                await self.read()  # the server was restored from a backup
                self._confirmed = 0
                self._tell()

    async def _apply(self, event: dict[str, Any]) -> None:
        game = apply_event(self.game, cast(Event, event))
        may_be_me = game["you"] is None and event["type"] in ("player_joined", "player_renamed")
        if self._connection.token and (may_be_me or (event.get("removed") and game["watch"])):
            # No event says which seat is the caller's, or carries the new codes.
            then = await self._connection.request("GET", self._with_query(at=game["seq"]))
            game = {**game, "you": then["you"], "invite": then["invite"], "watch": then["watch"]}
        self.game = game
        self._events.append(cast(Event, event))
        self._tell()
