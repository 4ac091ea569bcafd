"""The statements on a move's path. Any number of games are locked by one, and written by one."""

from collections.abc import Collection, Sequence

import orjson
from django.db import connections

from games import metrics
from games.models import Event, Game
from ligretto_site.sql import Compiled

GAME_COLUMNS = [field.attname for field in Game._meta.concrete_fields]
FIXED = (
    "id",
    "name",
    "visibility",
    "invite",
    "options",
    "rules_version",
    "set_deals",
    "created_at",
)
CHANGING = [column for column in GAME_COLUMNS if column not in FIXED]
EVENT_COLUMNS = [field.attname for field in Event._meta.concrete_fields]
APPENDED = [column for column in EVENT_COLUMNS if column != "id"]

# "No key" leaves other transactions free to add rows that refer to the game.
_lock = Compiled(lambda *ids: Game.objects.select_for_update(no_key=True).filter(pk__in=ids))
_lock_if_free = Compiled(
    lambda *ids: Game.objects.select_for_update(no_key=True, skip_locked=True).filter(pk__in=ids)
)
_with_key = Compiled(lambda game, key, seat: Event.objects.filter(game=game, key=key, seat=seat))

_WRITE = """
    WITH appended AS (
        INSERT INTO games_event ({event})
        SELECT {event} FROM json_populate_recordset(NULL::games_event, %s::json)
    )
    UPDATE games_game SET {changes}
    FROM json_populate_recordset(NULL::games_game, %s::json) AS new
    WHERE games_game.id = new.id AND games_game.id = ANY(%s)
""".format(
    event=", ".join(f'"{column}"' for column in APPENDED),
    changes=", ".join(f'"{column}" = new."{column}"' for column in CHANGING),
)


def lock(game_ids: Collection[str], wait: bool) -> list[Game]:
    with metrics.LOCK_WAIT_SECONDS.time():
        rows = (_lock if wait else _lock_if_free)(*game_ids)
    return [Game.from_db("default", GAME_COLUMNS, row) for row in rows]


def moves_with_key(game_id: str, seat: int, key: str) -> list[Event]:
    return [Event.from_db("default", EVENT_COLUMNS, row) for row in _with_key(game_id, key, seat)]


def write(games: Sequence[Game], events: Sequence[Event]) -> None:
    connection = connections["default"]
    if connection.vendor != "postgresql":
        Event.objects.bulk_create(events)
        for game in games:
            game.save(update_fields=CHANGING)
        return
    with connection.cursor() as cursor:
        ids = [game.id for game in games]
        cursor.execute(_WRITE, [_json(events, APPENDED), _json(games, ["id", *CHANGING]), ids])


def _json(rows: Sequence[Game] | Sequence[Event], columns: Sequence[str]) -> str:
    return orjson.dumps([{name: row.__dict__[name] for name in columns} for row in rows]).decode()
