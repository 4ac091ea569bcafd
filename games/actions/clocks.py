"""Ending countdowns and pauses, running out clocks, and calling off a deserted game."""

from datetime import datetime, timedelta

from games.actions import pauses
from games.actions.countdown import count_down
from games.actions.leaving import cancel
from games.actions.locking import LockedGame, locked_if_free
from games.actions.rounds import begin_next_round, deal_next_round, end_round, record_confirmation
from games.shapes.events import ClockExtendedEvent
from games.shapes.games import Status
from ligretto_site.core.database.locks import without_waiting

ABANDONED_AFTER = timedelta(hours=24)
GRACE = timedelta(seconds=10)
# How long a client takes to notice, after an outage, that it can move again.
RECOVERY = timedelta(seconds=2)


def attend_to(game_id: str, up_since: datetime) -> bool:
    """Runs a game's due clocks, and returns whether its lock was free. `due_at` is checked again
    under the lock, so each thing happens once, and a process that dies loses nothing."""
    with without_waiting(), locked_if_free([game_id]) as games:
        for game in games:
            row = game.game
            if row.due_at and row.due_at <= game.now:
                _run_clocks(game, up_since)
                timed = row.deal_at, row.clock_ends_at, row.paused_until
                ends = filter(None, [*timed, _abandoned_at(game, up_since)])
                row.due_at = None if row.is_over else min(ends)
    return bool(games)


def _run_clocks(game: LockedGame, up_since: datetime) -> None:
    """Handles the due timer, but extends one that ran out in the outage ending at `up_since`."""
    ends_at, deal_at = game.game.clock_ends_at, game.game.deal_at
    paused_until = game.game.paused_until
    nobody_is_back = game.game.last_event_at < up_since
    missed_until = up_since + RECOVERY if nobody_is_back else up_since
    if deal_at and deal_at < up_since:
        count_down(game)
    elif deal_at and deal_at <= game.now:
        deal_next_round(game)
    elif paused_until and paused_until < up_since:
        pauses.get_ready(game)
    elif paused_until and paused_until <= game.now:
        pauses.end(game)
    elif ends_at and ends_at <= game.now and ends_at < missed_until:
        game.set_clock(GRACE.total_seconds())
        game.append(ClockExtendedEvent(**game.stamp(), type="clock_extended"))
    elif ends_at and ends_at <= game.now:
        _run_out(game)
    elif _abandoned_at(game, up_since) <= game.now:
        cancel(game, reason="timeout")


def _abandoned_at(game: LockedGame, up_since: datetime) -> datetime:
    return max(game.game.last_event_at + ABANDONED_AFTER, up_since + GRACE)


def _run_out(game: LockedGame) -> None:
    if game.game.status == Status.PLAYING:
        end_round(game, "timeout")
        return
    for seat in game.still_in:
        if seat.number not in game.game.confirmed:
            record_confirmation(game, seat.number)
    begin_next_round(game)
