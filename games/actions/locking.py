"""Lock a game, change it, append its events, and announce them once they are committed."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db import transaction
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.models import User
from games import limits, problems, queries
from games.actions import metrics, notices, races, storing
from games.actions.changes import Changes
from games.actions.settling import settle
from games.actions.signals import committed
from games.actions.waiting import note_waiting
from games.engine.errors import Refusal
from games.engine.moves import Move
from games.engine.table import STACK_SIZE, Table
from games.models import Game, Invitation, Seat, UnsentNotice
from games.queries import public
from games.shapes.events import EventBase, MoveEvent, Stamp
from games.shapes.games import Seating, Status
from ligretto_site.core.json import timestamp
from ligretto_site.core.problems import Problem

AnEvent = TypeVar("AnEvent", bound=EventBase)

# Each game that changed, with its new events.
News = list[tuple[Game, list[EventBase]]]


class LockedGame:
    """A game whose row this transaction has locked.

    Changes to `game`, `table` or `seats` are written just before the lock is released.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.id = game.id
        self.rules = game.rules
        # The time is read after locking, so that it never runs backwards in a game's history.
        self.now = max(timezone.now(), game.last_event_at)
        self.events: list[EventBase] = []
        self.event_rows: list[storing.Columns] = []
        self.late_plays: list[races.LatePlay] = []
        # By idempotency key hash: the move that was asked for, and the event that it made.
        self.keyed_moves: dict[str | None, tuple[Move, MoveEvent]] = {}
        # The seats whose players have just moved, voted, paused or confirmed.
        self.acted: set[int] = set()
        self.notices: list[UnsentNotice] = []
        self._changes = Changes(game)
        self._seat_changes: list[Changes[Seat]] = []
        self._clock_told = self._clock

    @cached_property
    def table(self) -> Table:
        return self.game.read_table()

    @cached_property
    def seats(self) -> list[Seat]:
        """The game's seats, read after locking: rows joined to the locking query could be stale."""
        seats = storing.seats_of(self.game)
        self._seat_changes += map(Changes, seats)
        return seats

    @cached_property
    def invitations(self) -> list[Invitation]:
        is_lobby = self.game.status == Status.LOBBY
        return list(self.game.invitations.select_related("user")) if is_lobby else []

    def invitation_of(self, user_id: int | None) -> Invitation | None:
        return next((each for each in self.invitations if each.user_id == user_id), None)

    @property
    def has_room(self) -> bool:
        return len(self.seats) + len(self.invitations) < self.rules.max_players

    def add_seat(self, user: User | None, bot: str = "", stack_size: int = STACK_SIZE) -> Seat:
        seat = Seat.objects.create(
            game=self.game,
            game_created_at=self.game.created_at,
            number=len(self.seats),
            user=user,
            bot=bot,
            stack_size=stack_size,
        )
        self.seats.append(seat)
        self._seat_changes.append(Changes(seat))
        return seat

    @property
    def _clock(self) -> tuple[str, datetime] | None:
        """Identifies the running clock by status and end, since two in a row can share an end."""
        return (self.game.status, self.game.clock_ends_at) if self.game.clock_ends_at else None

    @property
    def still_in(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.still_in if not seat.bot]

    @property
    def confirmed_by_people(self) -> set[int]:
        return {seat.number for seat in self.humans if seat.number in self.game.confirmed}

    @property
    def host_id(self) -> int:
        return self.seats[self.game.host or 0].user_id or 0

    def access_of(self, user_id: int, invite: str = "") -> queries.Access:
        return queries.access_of(self.game, self.seats, queries.Viewer(user_id, invite))

    def seat_of(self, user_id: int) -> Seat:
        seat = public.seat_of(self.seats, user_id)
        if seat is None and not self.access_of(user_id).may_see:
            raise problems.NoSuchGame
        if seat is None or seat.left:
            raise problems.NotSeated
        return seat

    def check_host(self, user_id: int) -> None:
        if self.seat_of(user_id).number != self.game.host:
            raise problems.NotHost

    def check_not_over(self) -> None:
        if self.game.is_over:
            raise problems.GameOver

    def check_event_limit(self) -> None:
        """Raises if the game has too many events. Call it before any action that can repeat."""
        was_dealt = self.game.round_number > 0
        (limits.EVENTS_IN_A_GAME if was_dealt else limits.EVENTS_IN_A_LOBBY).check(self.game.seq)

    def refusal(self, refusal: Refusal) -> Problem:
        problem = problems.BY_THE_RULES[refusal.code](seq=self.game.seq)
        if refusal.by is not None:
            problem.particulars["by"] = refusal.by
        return problem

    def check_in_play(self, round_number: int) -> None:
        queries.check_dealt(self.game, round_number)
        if round_number < self.game.round_number or self.game.status != Status.PLAYING:
            raise self.refusal(Refusal("round_over"))

    @cached_property
    def _at(self) -> str:
        return timestamp(self.now)

    def stamp(self) -> Stamp:
        """Returns the `seq` and `at` fields with which the next event begins."""
        return {"seq": self.game.seq + 1, "at": self._at}

    def seating(self) -> Seating:
        """The fields of any event that changes a seat or the host."""
        return {"seats": public.seats_json(self.seats), "host": self.game.host}

    def append(self, event: AnEvent, **unpublished: Any) -> AnEvent:
        """Appends an event. `unpublished` are extra columns of its row, not sent to clients."""
        game = self.game
        assert event["seq"] == game.seq + 1
        game.seq, game.last_event_at = event["seq"], self.now
        if self._clock != self._clock_told:
            self._clock_told = self._clock
            event["clock"] = public.clock_json(game)
        seats = self.seats if "seats" in event else ()
        if "seats" in event:
            game.seat_count = len(seats)
        own = {"game_id": self.id, **unpublished}
        self.events.append(event)
        self.event_rows.append(row := storing.event_row(event, self.now, seats, own))
        if game.status == Status.LOBBY:
            game.has_room = self.has_room
            if "invited" in event:  # invited players, like seats, are stored as user ids
                row["details"]["invited"] = [each.user_id for each in self.invitations]
        return event

    def notify(self, type: str, *user_ids: int | None) -> None:
        """Sends a notice to these players, or with none named to all who are still in the game."""
        about = notices.about(self.game)
        self.notices += [
            UnsentNotice(user_id=user_id, type=type, at=self.now, details=about)
            for user_id in user_ids or [seat.user_id for seat in self.humans]
            if user_id
        ]

    def set_clock(self, seconds: float | None) -> None:
        """Start the clock afresh, or stop it. The next event tells the clients."""
        self.game.clock_ends_at = self.now + timedelta(seconds=seconds) if seconds else None
        if self.game.clock_ends_at:
            self.game.make_due_by(self.game.clock_ends_at)

    def wake_bots(self) -> None:
        self.game.bots_waiting = False
        self.game.bots_due_at = self.now

    def save_seats(self) -> None:
        """Saves changed seats, lowest first, so that a renumbered seat finds its number free."""
        taken = ((each.row.pk, each.take()) for each in self._seat_changes if each.row.pk)
        changes = {pk: changed for pk, changed in taken if changed}
        if any("number" in changed for changed in changes.values()):
            for pk, changed in changes.items():
                storing.update(Seat, {pk: changed})
        else:
            storing.update(Seat, changes)

    def take_changes(self) -> storing.Columns:
        if self.game.is_over:
            self.game.waited_for = ""
        elif self.events and self.game.round_number:
            is_awaited = self.game.status == Status.SCORING and bool(self.confirmed_by_people)
            note_waiting(self.game, self.table, self.acted, self.now, is_awaited)
        if "table" in vars(self):
            self.game.write_table(self.table)
        return self._changes.take()


@contextmanager
def locked(game_id: str) -> Iterator[LockedGame]:
    """Locks a game in a transaction, and saves it on exit. An exception rolls everything back."""
    with transaction.atomic():
        games = [LockedGame(row) for row in storing.lock(game_id)]
        if not games:
            raise problems.NoSuchGame
        yield games[0]
        save(games)


@contextmanager
def locked_if_free(game_ids: Collection[str]) -> Iterator[list[LockedGame]]:
    """Like `locked`, but skips games locked elsewhere. It never waits, so it cannot deadlock."""
    with transaction.atomic():
        games = [LockedGame(row) for row in storing.lock_if_free(game_ids)]
        yield games
        save(games)


def save(games: Sequence[LockedGame]) -> None:
    """Writes what has changed in these games, and announces their events after the commit."""
    for game in games:
        game.save_seats()
    notices.send([notice for game in games for notice in game.notices])
    changes = {game.id: changed for game in games if (changed := game.take_changes())}
    event_rows = [row for game in games for row in game.event_rows]
    if changes or event_rows:
        storing.write(changes, event_rows)
    if late_plays := [play for game in games for play in game.late_plays]:
        races.settle(late_plays)
    for game in games:
        if any(event["type"] == "game_ended" for event in game.events):
            settle(game.game, game.seats)
    if not (news := [(game.game, game.events) for game in games if game.events]):
        return

    def announce() -> None:
        committed.send(Game, news=news)
        metrics.MOVES.inc(sum(event["type"] == "move" for _, events in news for event in events))

    # Robust, so that a failed broadcast cannot turn a committed move into an error.
    transaction.on_commit(announce, robust=True)
