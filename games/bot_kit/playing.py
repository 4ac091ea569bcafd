"""A strategy in one game online, from its lobby to its end."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import Any, cast

from games.engine.moves import Move
from ligretto.setting import plain
from ligretto.strategy import Strategy, never_moved
from ligretto_client import Ligretto, Refused, Table

# Under the server's 30 moves a second.
SHORTEST_GAP_SECONDS = 0.04
PATIENCE_SECONDS = 15
# These are not the strategy's fault.
OVERTAKEN = ("round_over", "paused", "not_seated")


class Playing:
    def __init__(self, server: Ligretto, strategy: Strategy, game_id: str, pace: float) -> None:
        self._server, self.strategy, self._game_id = server, strategy, game_id
        self._gap = max(pace, SHORTEST_GAP_SECONDS)
        self.began_at = time.monotonic()
        # As the strategy has last heard of it.
        self.game: Any = None
        self._silent_since: float | None = None
        self._has_tried = False

    async def play(self) -> None:
        self._seated = self.strategy.load().sit()
        async with self._server.follow(self._game_id) as table:
            self.game, events = table.game, table.events(until_closed=True)
            while await self._catch_up(table, events):
                if not await self._act(table):
                    async for game in table:
                        if game is not self.game:
                            break

    async def _catch_up(self, table: Table, events: AsyncIterator[Any]) -> bool:
        """Shows the strategy each new event. Returns whether it is still in the game."""
        game, seq = table.game, self.game["seq"]
        while seq < game["seq"]:
            self._seated.see(event := await anext(events))
            seq = event["seq"]
        self.game, you = game, game["you"]
        is_over = game["status"] in ("finished", "cancelled")
        return not is_over and you is not None and not game["seats"][you]["left"]

    async def _act(self, table: Table) -> bool:
        """Returns whether it tried a move. If not, there is nothing to do until the next event."""
        if self.game["status"] == "scoring":
            await table.confirm()
        if self.game["status"] != "playing" or self.game["pause"]:
            self._silent_since = None
            return False
        self._silent_since = self._silent_since or time.monotonic()
        if move := self._seated.choose(plain(self.game)):
            self._has_tried, next_at = True, time.monotonic() + self._gap
            await self._make(table, move)
            await asyncio.sleep(next_at - time.monotonic())
        return move is not None

    async def _make(self, table: Table, move: Move) -> None:
        try:
            await table.move(cast(Any, move.as_json()))
        except Refused as refusal:
            if refusal.code in OVERTAKEN:
                return
            if refusal.status != 409:
                raise
            self._seated.refused(move, refusal.code, refusal.detail)
        else:
            self._seated.accepted()

    def check_it_moves(self) -> None:
        since = self._silent_since
        if since and not self._has_tried and time.monotonic() - since > PATIENCE_SECONDS:
            raise never_moved(self.strategy.name)
