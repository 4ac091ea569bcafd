"""Lock a game, change it, append its events, and announce them once they are committed."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from games import metrics, public, queries
from games.actions import storing
from games.engine.errors import Refusal
from games.engine.table import Table
from games.models import Event, Game, Seat, Status
from ligretto_site import limits
from ligretto_site.api.json import Json
from ligretto_site.problems import Problem

# Sent after a commit, with `news`. Only a hint: two commits can be announced out of order, and a
# process can die before it announces one.
committed = Signal()
# Each game that changed, with its new events.
News = list[tuple[Game, list[Json]]]


class LockedGame:
    """A game whose row this transaction has locked."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.id = game.id
        self.rules = game.rules
        # Read after the lock, so that times never run backwards in a game's history.
        self.now = max(timezone.now(), game.last_event_at)
        self.events: list[Event] = []
        self._as_read = dict(vars(game))
        self._clock_told = self._clock

    @cached_property
    def table(self) -> Table:
        return self.game.read_table()

    @cached_property
    def seats(self) -> list[Seat]:
        """Read after the lock: rows joined to the locking query could be stale."""
        return list(self.game.seats.select_related("user"))

    @property
    def _clock(self) -> tuple[str, datetime] | None:
        """With the status, since one clock can give way to another that ends at the same moment."""
        return (self.game.status, self.game.clock_ends_at) if self.game.clock_ends_at else None

    @property
    def still_in(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.still_in if not seat.bot]

    def seat_of(self, user_id: int) -> Seat:
        seat = public.seat_of(self.seats, user_id)
        if seat is None and self.game.is_private:
            raise queries.no_such_game()
        if seat is None or seat.left:
            raise queries.not_seated()
        return seat

    def check_host(self, user_id: int) -> None:
        if self.seat_of(user_id).number != self.game.host:
            raise Problem("not_host", "Only the host can do that. Ask the seat named in `host`.")

    def check_not_over(self) -> None:
        if self.game.is_over:
            raise Problem("game_over", "This game is over. Ask for a rematch, or create another.")

    def check_room(self) -> None:
        """For whatever a player could do without end. Ending a game is always possible."""
        in_lobby = self.game.status == Status.LOBBY
        (limits.EVENTS_IN_A_LOBBY if in_lobby else limits.EVENTS_IN_A_GAME).check(self.game.seq)

    def refusal(self, refusal: Refusal) -> Problem:
        lost_to = {} if refusal.by is None else {"by": refusal.by}
        return Problem(refusal.code, refusal.detail, seq=self.game.seq, **lost_to)

    def check_in_play(self, round_number: int) -> None:
        queries.check_dealt(self.game, round_number)
        if round_number < self.game.round_number or self.game.status != Status.PLAYING:
            raise self.refusal(Refusal("round_over"))

    def append(self, type: str, details: dict[str, Any] | None = None, **columns: Any) -> Event:
        game = self.game
        game.seq += 1
        game.last_event_at = self.now
        details = details or {}
        if self._clock != self._clock_told:
            self._clock_told = self._clock
            details["clock"] = public.clock_json(game)
        event = Event(
            game_id=game.pk, seq=game.seq, type=type, at=self.now, details=details, **columns
        )
        self.events.append(event)
        return event

    def set_clock(self, seconds: float | None) -> None:
        """Start the clock afresh, or stop it. The next event tells the clients."""
        self.game.clock_ends_at = self.now + timedelta(seconds=seconds) if seconds else None
        if self.game.clock_ends_at:
            self.game.make_due_by(self.game.clock_ends_at)

    def wake_bots(self) -> None:
        self.game.bots_waiting = False
        self.game.make_due_by(self.now)

    def seating(self) -> dict[str, Any]:
        """For the details of any event that changes a seat or the host."""
        return {"seats": public.stored_seats(self.seats), "host": self.game.host}

    def has_changed(self) -> bool:
        return vars(self.game) != self._as_read


@contextmanager
def locked(game_id: str) -> Iterator[LockedGame]:
    """An exception inside leaves the game as it was."""
    with transaction.atomic():
        games = [LockedGame(row) for row in storing.lock([game_id], wait=True)]
        if not games:
            raise queries.no_such_game()
        yield games[0]
        _save(games)


@contextmanager
def locked_if_free(game_ids: Collection[str]) -> Iterator[list[LockedGame]]:
    """Those of these games that nobody else has locked. It never waits, so it cannot deadlock."""
    with transaction.atomic():
        games = [LockedGame(row) for row in storing.lock(game_ids, wait=False)]
        yield games
        _save(games)


def _save(games: list[LockedGame]) -> None:
    changed = [game for game in games if game.has_changed()]
    if not changed:
        return
    for game in changed:
        if "table" in vars(game):
            game.game.write_table(game.table)
    storing.write([game.game for game in changed], [e for game in changed for e in game.events])
    news = [(game.game, queries.events_json(game.events)) for game in changed if game.events]

    def announce() -> None:
        metrics.MOVES.inc(sum(event["type"] == "move" for _, events in news for event in events))
        committed.send(Game, news=news)

    # Robust, so that a failed broadcast cannot turn a committed move into an error.
    transaction.on_commit(announce, robust=True)
