"""The idle clock, the confirmation clock, and calling off a game that everyone has deserted."""

from datetime import datetime, timedelta

from games.actions.leaving import cancel
from games.actions.locking import LockedGame
from games.actions.rounds import deal_next_round, end_round, record_confirmation
from games.models import Status

ABANDONED_AFTER = timedelta(hours=24)
GRACE = timedelta(seconds=10)


def run_clocks(game: LockedGame, up_since: datetime) -> None:
    """Nobody could act before `up_since`, so a clock that ran out by then is given a grace."""
    ends_at = game.game.clock_ends_at
    if ends_at and ends_at < up_since:
        game.set_clock(GRACE.total_seconds())
        game.append("clock_extended")
    elif ends_at and ends_at <= game.now:
        _run_out(game)
    elif abandoned_at(game, up_since) <= game.now:
        cancel(game, reason="timeout")


def abandoned_at(game: LockedGame, up_since: datetime) -> datetime:
    return max(game.game.last_event_at + ABANDONED_AFTER, up_since + GRACE)


def _run_out(game: LockedGame) -> None:
    if game.game.status == Status.PLAYING:
        end_round(game, "timeout")
        return
    for seat in game.still_in:
        if seat.number not in game.game.confirmed:
            record_confirmation(game, seat.number)
    deal_next_round(game)
