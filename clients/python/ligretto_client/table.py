"""One game, for a program that awaits it."""

import json
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from datetime import UTC, datetime
from typing import Any, cast

from ligretto_client.connection import Refused
from ligretto_client.live import Live
from ligretto_client.types import Event, Game, Move, MoveEvent
from ligretto_client.unanswered import Sent
from ligretto_client.view import with_moves

# No move is this long, and the server would close the socket on a far longer one.
LONGEST_MOVE = 1000


class Table(Live):
    """It gives the Game: as it is, the latest after each change, and last as it ended."""

    @property
    def unanswered(self) -> list[Move]:
        """The moves that `view` shows, and `game` does not yet."""
        moves, number = self._unanswered.moves, self._round_number
        return [each.move for each in moves if not each.is_seen and each.round == number]

    @property
    def view(self) -> Game:
        """The Game with your unanswered moves laid over it. A card not yet known is None."""
        return with_moves(self.game, self.unanswered)

    def now(self) -> datetime:
        """The server's time. Until it has told that, this machine's."""
        seconds = time.time() if self._skew is None else time.monotonic() + self._skew
        return datetime.fromtimestamp(seconds, UTC)

    async def __aiter__(self) -> AsyncIterator[Game]:
        while True:
            seen, is_last = self.game, self.is_over
            yield seen
            if is_last:
                return
            await self._until(lambda: self.game is not seen)  # noqa: B023 - it is awaited here

    async def changes(self) -> AsyncIterator[Game]:
        """The `view`: as it is, then whenever it, `state` or `presence` changes, until closed."""

        def facts() -> object:
            return self.game, self.unanswered, self.state, self.presence

        while True:
            seen, is_last = facts(), self._is_closed
            yield self.view
            if is_last:
                return
            await self._until(lambda: facts() != seen)  # noqa: B023

    async def events(self, until_closed: bool = False) -> AsyncIterator[Event]:
        """Each event since the game was first followed, until its end or the table's closing."""
        given = 0

        def is_done() -> bool:
            if until_closed:
                return self._is_closed and given == len(self._events)
            return given >= self._events_in_play

        while True:
            await self._until(lambda: given < len(self._events) or is_done())  # noqa: B023
            if is_done():
                return
            yield self._events[given]
            given += 1

    def move(self, move: Move) -> Coroutine[Any, Any, MoveEvent]:
        """Sends a move at once, after those that were asked for earlier.

        Await it for its event, once `game` shows it. After a refusal, `game` shows what came first.
        """
        sent = Sent(self._round_number, dict(move) if isinstance(move, dict) else None)
        if sent.move is None or len(json.dumps(move)) > LONGEST_MOVE:
            advice = 'A move is such as {"type": "flip"}.'
            sent.refusal = Refused(400, {"code": "invalid", "detail": advice})
        else:
            self._play(sent)
        return self._outcome_of(sent)

    async def _outcome_of(self, sent: Sent) -> MoveEvent:
        await self._until(lambda: sent not in self._unanswered.moves)
        if refusal := sent.refusal:
            seq = refusal.problem.get("seq", 0)
            await self._until(lambda: self.game["seq"] >= seq or self.is_over)
            raise refusal
        return cast(MoveEvent, next(it for it in reversed(self._events) if it["seq"] == sent.seq))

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

    async def _until(self, is_so: Callable[[], bool]) -> None:
        while not is_so():
            if self._error:
                raise self._error
            await self._changed.wait()
