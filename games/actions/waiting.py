"""Noting for how long the others have waited for each seat. `queries/absence.py` reads it."""

from collections.abc import Collection
from datetime import datetime

import orjson

from games.engine.blocking import has_a_move
from games.engine.table import Table
from games.models import Game
from games.shapes.games import Status


def note_waiting(
    game: Game, table: Table, acted: Collection[int], now: datetime, someone_confirmed: bool
) -> None:
    """Updates `Game.waited_for`. Call it after any change to a game that is being played."""
    noted, moment = orjson.loads(game.waited_for or "{}"), round(now.timestamp(), 1)
    for seat in table.seats.keys() - table.left:
        if seat in acted or str(seat) not in noted:
            noted[str(seat)] = [moment]
        if game.status == Status.SCORING:
            is_waited_for = someone_confirmed and seat not in game.confirmed
        else:
            is_excused = game.paused_until is not None or seat in game.abort_votes
            is_waited_for = not is_excused and has_a_move(game.rules, table, seat)
        if is_waited_for != len(noted[str(seat)]) % 2:
            noted[str(seat)].append(moment)
    game.waited_for = orjson.dumps(noted).decode()
