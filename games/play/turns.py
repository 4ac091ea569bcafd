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
    """A turn in which a game's bots make whichever moves are due."""


@dataclass(slots=True, eq=False)
class Arrival:
    turn: ClientMove | BotsTurn
    # When the turn arrived, or, once it has been held, when its hold ends.
    at: datetime
    verdict: asyncio.Future[Any]
    # These four are set as a client's move is admitted. `refusal` is why it may not be judged.
    seat: int | None = None
    user_id: int | None = None
    refusal: Exception | None = None
    key_hash: str | None = None
    # The delay still to be served, at a levelled or paced table. None once its timer is set.
    hold: timedelta | None = None
    # When the desk took this turn into a batch. None if any move of its game was being held then.
    taken_at: datetime | None = None
    # Whether the game has `pace_ms`. A paced move heads its seat's line until it has been judged.
    is_paced: bool = False

    @property
    def is_ready(self) -> bool:
        return self.refusal is None and self.hold is None
