"""The SQL on a move's path. One statement locks any number of games, and one writes them."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Any

import orjson
from django.db import OperationalError, connections

from accounts.models import User
from games.actions import metrics
from games.models import Event, Game, Seat
from games.queries import public
from games.shapes.events import MoveEvent
from ligretto_site.core import threads
from ligretto_site.core.database.compiled import Compiled, columns_of
from ligretto_site.core.database.locks import is_lock_refusal
from ligretto_site.core.queues import Busy

# A row's values, or only those that have changed, by column.
Columns = dict[str, Any]

EVENT_COLUMNS = [name for name in columns_of(Event) if name != "id"]


def _locking(**options: bool) -> Compiled:
    # "No key" leaves other transactions free to add rows that refer to the game.
    games = Game.objects.select_for_update(no_key=True, **options)  # type: ignore[arg-type]
    return Compiled(lambda ids: games.filter(pk__among=ids))


_lock, _lock_or_fail, _lock_if_free = _locking(), _locking(nowait=True), _locking(skip_locked=True)
_with_keys = Compiled(lambda hashes: Event.objects.filter(key_hash__among=hashes))

_seats = Compiled(lambda game: Seat.objects.filter(game=game).select_related("user"))

_APPEND = """
    WITH appended AS (
        INSERT INTO games_event ({columns})
        SELECT {columns} FROM json_populate_recordset(NULL::games_event, %s::json)
    )
""".format(columns=", ".join(f'"{column}"' for column in EVENT_COLUMNS))


@cache
def _update_of(model: Any) -> str:
    """Returns SQL that updates many rows, laying JSON changes over each one's current values."""
    table, key = model._meta.db_table, model._meta.pk.rel_db_type(connections["default"])
    columns = ", ".join(f'"{column}"' for column in columns_of(model) if column != "id")
    return f"""
        UPDATE {table} SET ({columns}) = (SELECT {columns} FROM json_populate_record({table}, new))
        FROM json_each(%s::json) AS changed (key, new)
        WHERE {table}.id = changed.key::{key} AND {table}.id = ANY(%s)
    """


def lock(game_id: str) -> list[Game]:
    """Locks a game's row. Raises Busy if it is already locked and too many threads are waiting."""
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
        return [game for [game] in locking.models(game_ids, of=[Game])]


def moves_with_keys(key_hashes: Collection[str]) -> list[Event]:
    return [event for [event] in _with_keys.models(key_hashes, of=[Event])]


def event_row(event: Any, at: datetime, seats: Sequence[Seat], own: Columns) -> Columns:
    """Turns an event into its row. Names are stored as user ids, since they can be erased."""
    if event["type"] == "move":
        return _move_row(event) | own | {"at": at}
    details: dict[str, Any] = dict(event)
    row = own | {"at": at, "details": details, "move_type": "", "card": ""}
    for name in ("seq", "type", "round", "seat"):
        row[name] = details.pop(name, None)
    del details["at"]
    if "seats" in details:
        details["seats"] = public.stored_seats(seats)
    if row.get("author_id"):
        del details["username"]
    return row


def _move_row(event: MoveEvent) -> Columns:
    row: Columns = {"card": "", **event["move"], **event["cards"], "details": {}}
    row["move_type"], row["type"] = row["type"], "move"
    row["seq"], row["round"] = event["seq"], event["round"]
    row["row_cards"] = ",".join(map(" ".join, row.pop("row")))
    if pile := event["pile"]:
        row["pile_top"], row["pile_turned"] = pile["top"], pile["turned"]
    if clock := event.get("clock"):
        row["clock_ends_at"] = datetime.fromisoformat(clock["ends_at"])
    return row


def seats_of(game: Game) -> list[Seat]:
    seats = []
    for seat, user in _seats.models(game.id, of=[Seat, User]):
        seat.game, seat.user = game, user
        seats.append(seat)
    return seats


def write(changes: Mapping[str, Columns], events: Sequence[Columns]) -> None:
    """Appends the events, and changes their games."""
    if connections["default"].vendor == "postgresql":
        _run(_APPEND + _update_of(Game), [events, changes], list(changes))
    else:
        Event.objects.bulk_create(Event(**row) for row in events)
        update(Game, changes)


def update(model: Any, changes: Mapping[Any, Columns]) -> None:
    """Changes some columns of each of these rows, by its id."""
    if connections["default"].vendor != "postgresql":
        for pk, changed in changes.items():
            model.objects.filter(pk=pk).update(**changed)
    elif changes:
        _run(_update_of(model), [changes], list(changes))


def _run(sql: str, documents: Sequence[object], ids: list[Any]) -> None:
    as_json = [orjson.dumps(each, option=orjson.OPT_NON_STR_KEYS).decode() for each in documents]
    with connections["default"].cursor() as cursor:
        cursor.execute(sql, [*as_json, ids])
