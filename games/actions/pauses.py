"""Stopping a round for a while. Clocks and bots stand still."""

from datetime import datetime, timedelta
from math import ceil

from games.actions.locking import LockedGame, locked
from games.models import Pause
from games.problems import BY_THE_RULES, NoPausesLeft, Paused
from games.shapes.events import PauseEndedEvent, PauseEndingEvent, PauseStartedEvent
from games.shapes.games import Status
from ligretto_site.core.json import timestamp

LONGEST = timedelta(minutes=10)
# Time for everyone to look at the table again.
GET_READY = timedelta(seconds=3)


def start(game_id: str, user_id: int) -> None:
    with locked(game_id) as game:
        row, seat = game.game, _seat_that_may_pause(game, user_id)
        if row.paused_until:
            return
        if row.status != Status.PLAYING:
            raise BY_THE_RULES["round_over"]("No round is in play.", seq=row.seq)
        if row.pauses_taken.filter(seat=seat).count() >= row.pauses:
            raise NoPausesLeft
        if row.clock_ends_at:
            row.clock_left = max(row.clock_ends_at - game.now, GET_READY).total_seconds()
        game.set_clock(None)
        game.acted.add(seat)
        row.paused_by, row.bot_plans, row.bots_due_at = seat, "", None
        until = _end_in(game, LONGEST)
        game.append(PauseStartedEvent(**game.stamp(), type="pause_started", seat=seat, until=until))
        Pause.objects.create(game=row, seat=seat, started_seq=row.seq, started_at=game.now)


def resume(game_id: str, user_id: int) -> None:
    with locked(game_id) as game:
        seat = _seat_that_may_pause(game, user_id)
        if game.game.paused_until and game.game.paused_until > game.now + GET_READY:
            game.acted.add(seat)
            get_ready(game)


def _seat_that_may_pause(game: LockedGame, user_id: int) -> int:
    seat = game.seat_of(user_id).number
    if not game.game.pauses:
        raise BY_THE_RULES["not_in_rules"]("This game has no `pauses`.", seq=game.game.seq)
    return seat


def get_ready(game: LockedGame) -> None:
    until = _end_in(game, GET_READY)
    game.append(PauseEndingEvent(**game.stamp(), type="pause_ending", until=until))


def _end_in(game: LockedGame, time: timedelta) -> str:
    game.game.paused_until = game.now + time
    game.game.make_due_by(game.now + time)
    return timestamp(game.now + time)


def end(game: LockedGame) -> None:
    row = game.game
    game.set_clock(row.clock_left)
    row.paused_by = row.paused_until = row.clock_left = None
    if any(seat.bot for seat in game.still_in):
        game.wake_bots()
    game.append(PauseEndedEvent(**game.stamp(), type="pause_ended"))
    row.pauses_taken.filter(ended_seq=None).update(ended_seq=row.seq, ended_at=game.now)


def check_not_paused(game: LockedGame) -> None:
    if until := game.game.paused_until:
        seconds = ceil(min(until - game.now, GET_READY).total_seconds())
        raise Paused(seq=game.game.seq, retry_after=max(1, seconds))


def seconds_played_since(game: LockedGame, moment: datetime) -> float:
    """Returns the seconds from `moment` until now, less any pauses."""
    taken = game.game.pauses_taken.filter(started_at__gte=moment) if game.game.pauses else ()
    paused = sum(((each.ended_at or game.now) - each.started_at for each in taken), timedelta())
    return (game.now - moment - paused).total_seconds()
