"""What comes through the door: a client's move, or the turn of a game's bots."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from games.engine.moves import Move


class ClientMove(NamedTuple):
    """A move as it was sent. Its sender is looked up at the desk, so nothing overtakes it."""

    token_digest: str
    round: int
    move: Move
    key: str | None = None


class BotsTurn:
    """Whichever of the game's bots are due make their moves."""


@dataclass(slots=True, eq=False)
class Arrival:
    turn: ClientMove | BotsTurn
    # After its hold, once it has been held.
    at: datetime
    verdict: asyncio.Future[Any]
    # Of a client's move, once it has been admitted: its seat, or why it may not be judged.
    seat: int | None = None
    user_id: int | None = None
    refusal: Exception | None = None
    key_hash: str | None = None
    # At a levelled or paced table, until it has been held for this long.
    hold: timedelta | None = None
    # When the desk took it, if no move of its game was being held then.
    taken_at: datetime | None = None
    # With `pace_ms`. It stays at the head of its seat's line until it has been judged.
    is_paced: bool = False

    @property
    def is_ready(self) -> bool:
        return self.refusal is None and self.hold is None
