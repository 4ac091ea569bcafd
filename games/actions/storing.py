"""The statements on a move's path. Any number of games are locked by one, and written by one."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any

import orjson
from django.db import OperationalError, connections
from django.db.models import Q

from games.actions import metrics
from games.models import FLIPS, Event, Game, Seat
from games.queries import public
from games.shapes.events import EventBase
from ligretto_site.core import threads
from ligretto_site.core.database.compiled import Compiled, columns_of
from ligretto_site.core.database.locks import is_lock_refusal
from ligretto_site.core.queues import Busy

# A row's values, or only those that have changed, by column.
Columns = dict[str, Any]

BLANK_EVENT = {
    field.attname: field.get_default()
    for field in Event._meta.concrete_fields
    if not field.primary_key
}


def _locking(**options: bool) -> Compiled:
    # "No key" leaves other transactions free to add rows that refer to the game.
    games = Game.objects.select_for_update(no_key=True, **options)  # type: ignore[arg-type]
    return Compiled(lambda *ids: games.filter(pk__in=ids))


_lock, _lock_or_fail, _lock_if_free = _locking(), _locking(nowait=True), _locking(skip_locked=True)
_with_key = Compiled(lambda game, key, seat: Event.objects.filter(game=game, key=key, seat=seat))
_latest_play = Compiled(
    lambda game, card, pile: (
        Event.objects.filter(game=game)
        .filter(card=card, pile=pile)
        .exclude(FLIPS)
        .order_by("-seq")
        .values_list("seq", "at", "waited")[:1]
    )
)

_latest_flip = Compiled(
    lambda game, seat: (
        Event.objects.filter(game=game)
        .filter(FLIPS, seat=seat)
        .order_by("-seq")
        .values_list("seq", "details")[:1]
    )
)
_latest_change_of_cards = Compiled(
    lambda game, before, move, seat, deal: (
        Event.objects.filter(game=game)
        .filter(seq__lt=before)
        .filter(Q(type=move) & Q(seat=seat) | Q(type=deal))
        .exclude(FLIPS)
        .order_by("-seq")
        .values_list("seq", "details")[:1]
    )
)

# Each game's row is filled from itself, with its changes laid over it.
_WRITE = """
    WITH appended AS (
        INSERT INTO games_event ({event})
        SELECT {event} FROM json_populate_recordset(NULL::games_event, %s::json)
    )
    UPDATE games_game SET ({game}) = (SELECT {game} FROM json_populate_record(games_game, changes))
    FROM json_each(%s::json) AS changed (game_id, changes)
    WHERE games_game.id = changed.game_id AND games_game.id = ANY(%s)
""".format(
    event=", ".join(f'"{column}"' for column in BLANK_EVENT),
    game=", ".join(f'"{column}"' for column in columns_of(Game)),
)


def lock(game_id: str) -> list[Game]:
    """Raises Busy if it is held elsewhere, and too many threads are waiting already."""
    with threads.may_block() as may_wait:
        try:
            return _games(_lock if may_wait else _lock_or_fail, [game_id])
        except OperationalError as error:
            if is_lock_refusal(error) and not may_wait:
                raise Busy from None
            raise


def lock_if_free(game_ids: Collection[str]) -> list[Game]:
    return _games(_lock_if_free, game_ids)


def _games(locking: Compiled, game_ids: Collection[str]) -> list[Game]:
    with metrics.LOCK_WAIT_SECONDS.time():
        return [game for [game] in locking.models(*game_ids, of=[Game])]


def moves_with_key(game_id: str, seat: int, key: str) -> list[Event]:
    return [event for [event] in _with_key.models(game_id, key, seat, of=[Event])]


def latest_play(game_id: str, card: str, pile: int) -> tuple[int, datetime, int | None]:
    [(seq, at, waited)] = _latest_play(game_id, card, pile)
    return seq, at, waited


def latest_flip(game_id: str, seat: int) -> list[Sequence[Any]]:
    """Its `seq` and `details`, in a list that is empty if the seat has never flipped."""
    return list(_latest_flip(game_id, seat))


def latest_change_of_cards(game_id: str, seat: int, before: int) -> list[Sequence[Any]]:
    """The `seq` and `details` of the seat's last move but for flips, or else of the deal."""
    return list(_latest_change_of_cards(game_id, before, "move", seat, "round_started"))


def event_row(event: EventBase, at: datetime, seats: Sequence[Seat], own: Columns) -> Columns:
    """Names are stored as users' ids, because they change and can be erased."""
    details: dict[str, Any] = dict(event)
    row = BLANK_EVENT | own | {"at": at, "details": details}
    for name in ("seq", "type", "round", "seat"):
        row[name] = details.pop(name, None)
    del details["at"]
    if move := details.pop("move", None):
        row |= {"move_type": move["type"], "card": move.get("card", "")}
        row |= {"pile": move.get("pile"), "slot": move.get("slot")}
        # There are millions of these, so they leave out what can be told without it.
        cards = details["cards"].items()
        details["cards"] = {name: it for name, it in cards if it is not None and name != "seat"}
        if details["pile"] is None:
            del details["pile"]
    if "seats" in details:
        details["seats"] = public.stored_seats(seats)
    if row["author_id"]:
        del details["username"]
    return row


def write(changes: Mapping[str, Columns], events: Sequence[Columns]) -> None:
    connection = connections["default"]
    if connection.vendor != "postgresql":
        Event.objects.bulk_create(Event(**row) for row in events)
        for game_id, changed in changes.items():
            Game.objects.filter(pk=game_id).update(**changed)
        return
    with connection.cursor() as cursor:
        as_json = [orjson.dumps(rows).decode() for rows in (events, changes)]
        cursor.execute(_WRITE, [*as_json, list(changes)])
