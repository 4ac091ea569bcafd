"""The one way in for every move: by REST, by socket, or from a bot.

Nothing is awaited between a move's arrival and its place in its game's queue. That is why the
first card to arrive wins, whatever its route.
"""

import asyncio
from typing import Any, overload

from django.utils import timezone

from games import limits
from games.actions import metrics
from games.play.desk import desks
from games.play.turns import Arrival, BotsTurn, ClientMove
from games.shapes.events import MoveEvent
from ligretto_site.core.problems import Problem


@overload
def enter(game_id: str, turn: ClientMove) -> asyncio.Future[MoveEvent]: ...
@overload
def enter(game_id: str, turn: BotsTurn) -> asyncio.Future[None]: ...
def enter(game_id: str, turn: ClientMove | BotsTurn) -> asyncio.Future[Any]:
    """Queues a turn. The future gives the committed move, or raises the Problem that refused it."""
    arrival = Arrival(turn, timezone.now(), asyncio.get_running_loop().create_future())
    try:
        if isinstance(turn, ClientMove):
            # This local limit stops floods. The seat's, across tokens and processes, comes later.
            limits.MOVES.take_here((game_id, turn.token_digest))
        desks.here().queue(game_id, arrival)
    except Problem as refusal:
        metrics.REFUSALS.labels(refusal.code).inc(isinstance(turn, ClientMove))
        raise
    return arrival.verdict
