"""A game's due work: its clocks and its bots.

The row lock is the claim on that work. Whoever holds it looks at `due_at` again, so each thing
happens once; and a process that dies loses its lock, and nothing else.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from games.actions.bots import play_bots
from games.actions.clocks import abandoned_at, run_clocks
from games.actions.locking import LockedGame, locked_if_free
from games.models import Game

PUT_OFF = timedelta(seconds=30)


def do_what_is_due(game_id: str, up_since: datetime) -> None:
    with locked_if_free([game_id]) as games:
        for game in games:
            if game.game.due_at and game.game.due_at <= game.now:
                _do(game, up_since)


def _do(game: LockedGame, up_since: datetime) -> None:
    run_clocks(game, up_since)
    bots_due = play_bots(game)
    row = game.game
    if not row.is_over:
        row.due_at = min(filter(None, [bots_due, row.clock_ends_at, abandoned_at(game, up_since)]))


def put_off(game_id: str) -> None:
    """For a game whose work failed, so that it is not retried in a loop."""
    Game.objects.filter(pk=game_id, due_at__isnull=False).update(due_at=timezone.now() + PUT_OFF)
