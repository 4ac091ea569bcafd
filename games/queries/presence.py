"""Reading who is at a table, from what every process has stored about its sockets."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import orjson
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.engine import levelling
from games.models import Attendance, Game, Seat
from games.models.games import rules_from
from games.queries.absence import Absence
from games.shapes.games import Status
from games.shapes.presence import Presence, SeatPresence
from ligretto_site.core.database.compiled import Compiled

PROCESS_GONE_AFTER = timedelta(seconds=10)
HOST_ABSENT_AFTER = timedelta(seconds=60)

_seats = Compiled(
    lambda game_ids: (
        Game.objects.filter(pk__among=game_ids)
        .order_by("pk", "seats__number")
        .values_list(
            *("pk", "status", "host", "options", "waited_for"),
            *("seats__number", "seats__user", "seats__left"),
        )
    )
)
_attendance = Compiled(
    lambda game_ids: Attendance.objects.filter(game__among=game_ids).values_list(
        "game", "user_id", "sockets", "round_trip_ms", "changed_at", "process__seen_at"
    )
)


class Attending(NamedTuple):
    """One user's sockets on one game, combined across processes."""

    sockets: int = 0
    round_trip_ms: int | None = None
    closed_at: datetime | None = None

    @property
    def connected(self) -> bool | None:
        return True if self.sockets else False if self.closed_at else None

    @property
    def away_since(self) -> datetime | None:
        return None if self.sockets else self.closed_at


NEVER_SEEN = Attending()


def presence_at(game: Game) -> Presence:
    return presence_of([game.id])[game.id]


def presence_of(game_ids: Collection[str]) -> dict[str, Presence]:
    """Reads each game's presence in two queries, or up to four if a seat may be absent."""
    now, rows = timezone.now(), groupby(_seats(game_ids), itemgetter(0))
    attending, absence = _attending(game_ids, now), Absence(game_ids, now)
    return {
        game_id: _presence(list(its), attending[game_id], absence, now) for game_id, its in rows
    }


def _presence(
    rows: list[Any], users: dict[int | None, Attending], absence: Absence, now: datetime
) -> Presence:
    game_id, status, host_seat, options, waited_for, *_ = rows[0]
    seats = [row[5:] for row in rows if row[5] is not None]
    by_seat = {number: users.pop(user_id, NEVER_SEEN) for number, user_id, _ in seats}
    still_in = (by_seat[number].round_trip_ms for number, _, left in seats if not left)
    level = levelling.level(still_in, rules_from(options).level_ms)
    waits = orjson.loads(waited_for or "{}")
    is_on = status in (Status.PLAYING, Status.SCORING)
    absent = {
        number
        for number, user_id, left in seats
        if is_on
        and user_id
        and not left
        and absence.of(game_id, waits.get(str(number), ()), by_seat[number].away_since)
    }
    host = by_seat.get(host_seat, NEVER_SEEN)
    is_long_gone = host.away_since is not None and now - host.away_since >= HOST_ABSENT_AFTER
    return {
        "seats": [
            SeatPresence(
                seat=number,
                connected=each.connected,
                absent=number in absent,
                round_trip_ms=each.round_trip_ms,
                held_ms=levelling.hold(each.round_trip_ms, level),
            )
            for number, each in by_seat.items()
        ],
        "watchers": users.pop(0, NEVER_SEEN).sockets + sum(u.sockets > 0 for u in users.values()),
        "absent_host": status == Status.LOBBY and is_long_gone,
    }


def open_lobbies(games: QuerySet[Game]) -> QuerySet[Game]:
    """The lobbies with a free seat, and a player who is connected or uses only REST."""
    came = Attendance.objects.filter(game=OuterRef("game"), user_id=OuterRef("user"))
    stayed = came.filter(sockets__gt=0, process__seen_at__gt=timezone.now() - PROCESS_GONE_AFTER)
    players = Seat.objects.filter(game=OuterRef("pk"), user__isnull=False)
    is_anyone_there = Exists(players.filter(Exists(stayed) | ~Exists(came)))
    return games.filter(is_anyone_there, status=Status.LOBBY, has_room=True, deal_at=None)


def _attending(game_ids: Collection[str], now: datetime) -> dict[str, dict[int | None, Attending]]:
    by_game: dict[str, dict[int | None, Attending]] = defaultdict(dict)
    for game_id, user_id, sockets, round_trip_ms, changed_at, seen_at in _attendance(game_ids):
        users = by_game[game_id]
        so_far = users.get(user_id, NEVER_SEEN)
        if sockets and now - seen_at < PROCESS_GONE_AFTER:
            # Use the player's fastest socket, or a slow second one would cancel their delay.
            known = [each for each in (so_far.round_trip_ms, round_trip_ms) if each is not None]
            users[user_id] = so_far._replace(
                sockets=so_far.sockets + sockets, round_trip_ms=min(known, default=None)
            )
        else:
            closed_at = seen_at if sockets else changed_at
            users[user_id] = so_far._replace(
                closed_at=max(closed_at, so_far.closed_at or closed_at)
            )
    return by_game
