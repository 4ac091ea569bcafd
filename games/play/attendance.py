"""Writing this process's sockets to the database in batches, for every process to read."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.db.models import Max
from django.dispatch import Signal
from django.utils import timezone

from games.models import Attendance, Outage, Process
from games.queries.absence import DISCONNECTED_SECONDS
from games.queries.presence import PROCESS_GONE_AFTER
from ligretto_site.core import jobs, threads

SEEN_EVERY = timedelta(seconds=3)
# If no process was seen for longer than this, the site was down.
LONGEST_SILENCE = timedelta(seconds=6)
# A socket that closed this long ago is about to make its seat absent.
NEARLY_ABSENT = timedelta(seconds=DISCONNECTED_SECONDS - 10)
# Attendance rows are kept for longer than any lobby waits for its host.
KEPT_FOR = timedelta(days=2)
# A player's further requests are not noted for this long, unless a socket opens or closes.
HEARD_SECONDS = 10.0

# A game's id and a user's, which is 0 for anyone without a token.
Who = tuple[str, int]

# Sent with `game_ids`, from any thread, once a change to their attendance is committed.
changed = Signal()


@dataclass(eq=False, slots=True)
class _Socket:
    round_trip_ms: int | None = None


class Register:
    """Tracks this process's sockets. The event loop and threads both use it."""

    def __init__(self) -> None:
        self._process = Process(id=secrets.token_hex(8))
        self._seen_at = datetime.min.replace(tzinfo=UTC)
        self._sockets: dict[Who, set[_Socket]] = {}
        self._changed_at: dict[Who, datetime] = {}
        self._requested_at: dict[Who, datetime] = {}
        self._quiet_until: dict[str, dict[int, float]] = {}
        self._pruned_at = time.monotonic()
        self._noting, self._writing = threading.Lock(), threading.Lock()

    @contextmanager
    def socket(self, game_id: str, user_id: int | None) -> Iterator[Callable[[int | None], None]]:
        """Registers a socket. Yields a callback taking its round trip, or None if it is silent."""
        who, socket = (game_id, user_id or 0), _Socket()

        def measured(round_trip_ms: int | None) -> None:
            was = socket.round_trip_ms
            if round_trip_ms is None:
                if socket in self._sockets.get(who, ()):
                    socket.round_trip_ms = None
                    self._note(who, lambda sockets: sockets.remove(socket))
            # Ignore jitter, which is not worth a write and a frame to everyone.
            elif was is None or abs(round_trip_ms - was) > max(2, was // 50):
                socket.round_trip_ms = round_trip_ms
                self._note(who, lambda sockets: sockets.add(socket), is_urgent=was is None)

        self._note(who, lambda sockets: sockets.add(socket))
        try:
            yield measured
        finally:
            measured(None)

    def _note(
        self, who: Who, change: Callable[[set[_Socket]], None], is_urgent: bool = True
    ) -> None:
        with self._noting:
            change(self._sockets.setdefault(who, set()))
            if not self._sockets[who]:
                del self._sockets[who]
            self._changed_at[who] = timezone.now()
        if is_urgent:  # other changes are written within a second anyway
            self.listen_again(who[0])
            job.nudge()

    def heard_from(self, game_id: str, user_id: int, quiet_for: float = HEARD_SECONDS) -> None:
        """Notes that a request shows a player present, even with no socket. The game must exist."""
        if (game_id, user_id) in self._sockets:
            return  # an open socket shows that already
        now = time.monotonic()
        with self._noting:
            quiet_until = self._quiet_until.setdefault(game_id, {})
            if quiet_until.get(user_id, 0) < now:
                quiet_until[user_id] = now + quiet_for
                self._requested_at[game_id, user_id] = timezone.now()

    def listen_again(self, game_id: str) -> None:
        self._quiet_until.pop(game_id, None)

    @property
    def is_behind(self) -> bool:
        return bool(self._changed_at or self._requested_at) or self._is_unseen

    @property
    def _is_unseen(self) -> bool:
        return abs(timezone.now() - self._seen_at) > SEEN_EVERY

    def catch_up(self) -> None:
        """Writes the pending changes, from a thread. If that fails, they are kept for a retry."""
        with self._writing:
            if not self.is_behind:
                return
            with self._noting:
                changes, requests = dict(self._changed_at), dict(self._requested_at)
                rows = [self._row(who, at) for who, at in changes.items()]
            game_ids = {row.game_id for row in rows}
            if rows or self._is_unseen:
                self._write(rows)
                self._seen_at = self._process.seen_at
            game_ids |= _delete_closings(requests)
            with self._noting:
                for noted, written in ((self._changed_at, changes), (self._requested_at, requests)):
                    for who in [who for who, at in written.items() if noted[who] is at]:
                        del noted[who]
        if game_ids:
            changed.send(Attendance, game_ids=game_ids)

    def _row(self, who: Who, at: datetime) -> Attendance:
        sockets = self._sockets.get(who, set())
        known = [each.round_trip_ms for each in sockets if each.round_trip_ms is not None]
        return Attendance(
            game_id=who[0],
            user_id=who[1],
            process=self._process,
            sockets=len(sockets),
            round_trip_ms=min(known, default=None),
            changed_at=at,
        )

    @transaction.atomic
    def _write(self, rows: list[Attendance]) -> None:
        now = self._process.seen_at = timezone.now()
        if now - self._seen_at > LONGEST_SILENCE:
            _note_any_outage(now)
        self._process.save()
        Attendance.objects.bulk_create(
            rows,
            batch_size=500,
            update_conflicts=True,
            unique_fields=["game", "user_id", "process"],
            update_fields=["sockets", "round_trip_ms", "changed_at"],
        )

    def prune(self) -> None:
        """Periodically drops the games from `_quiet_until` whose entries have all expired."""
        if (now := time.monotonic()) < self._pruned_at + HEARD_SECONDS:
            return
        self._pruned_at = now
        with self._noting:
            quiet = list(self._quiet_until.items())
            self._quiet_until = {game: by for game, by in quiet if max(by.values()) > now}


def _note_any_outage(now: datetime) -> None:
    last_seen = Process.objects.aggregate(at=Max("seen_at"))["at"]
    if last_seen and now - last_seen > LONGEST_SILENCE:
        outage = Outage(began_at=last_seen, ended_at=now)
        Outage.objects.bulk_create([outage], ignore_conflicts=True)


def welcome_back(game_id: str, user_id: int) -> None:
    """Ends a player's long absence before their new socket opens, so no process can unseat them."""
    _delete_closings({(game_id, user_id): timezone.now() - NEARLY_ABSENT})


def _delete_closings(requested_at: dict[Who, datetime]) -> set[str]:
    """Deletes the rows of sockets that closed before these requests. Returns their games."""
    if not requested_at:
        return set()
    rows = Attendance.objects.filter(
        game__in={game for game, _ in requested_at}, user_id__in={user for _, user in requested_at}
    )
    closed = [
        row
        for row in rows.select_related("process")
        if (at := requested_at.get((row.game_id, row.user_id))) and _closed_before(row, at)
    ]
    for row in closed:
        # Matching `changed_at` spares a row that its process has written again meanwhile.
        Attendance.objects.filter(pk=row.pk, changed_at=row.changed_at).delete()
    return {row.game_id for row in closed}


def _closed_before(row: Attendance, moment: datetime) -> bool:
    if not row.sockets:
        return row.changed_at < moment
    return row.process.seen_at < min(moment, timezone.now() - PROCESS_GONE_AFTER)


def tidy_up() -> None:
    long_ago = timezone.now() - KEPT_FOR
    Attendance.objects.filter(sockets=0, changed_at__lt=long_ago).delete()
    Outage.objects.filter(ended_at__lt=long_ago).delete()
    register.catch_up()  # note any long outage first: the last process's row says when it began
    Process.objects.filter(seen_at__lt=long_ago).delete()


register = Register()


@jobs.Job
async def job() -> float:
    register.prune()
    if register.is_behind:
        await threads.jobs.run(register.catch_up)
    return 1.0
