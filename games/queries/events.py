"""Reading a game's events."""

from collections.abc import Sequence
from typing import Any

import orjson
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from games.models import Event, Round
from games.queries import public
from games.queries.players import names_of
from games.shapes.events import EventBase
from ligretto_site.core.database.compiled import Compiled


def moves_of(round: Round) -> QuerySet[Event]:
    # Filter by seq, which is indexed, so that only this round's events are read.
    moves = Event.objects.filter(game=round.game_id, seq__gt=round.started_seq, type="move")
    if round.ended_seq:
        moves = moves.filter(seq__lt=round.ended_seq)
    return moves.filter(round=round.number).order_by("seq")


def events_between(game_id: str, after: int, through: int) -> list[EventBase]:
    if through <= after:
        return []
    rows = _events_between(game_id, after, through)
    return with_names(game_id, [_stored_event(row) for row in rows])


def with_names(game_id: str, events: Sequence[public.StoredEvent]) -> list[EventBase]:
    seated = [seat["user"] for event in events for seat in event.details.get("seats", ())]
    invited = [user_id for event in events for user_id in event.details.get("invited", ())]
    names = names_of(game_id, [*seated, *invited, *(event.author_id for event in events)])
    return [public.event_json(event, names) for event in events]


def stored_events(events: QuerySet[Event]) -> list[public.StoredEvent]:
    return [_stored_event(row) for row in _as_rows(events)]


def _as_rows(events: QuerySet[Event]) -> QuerySet[Event, Any]:
    # `details` is read as text, so that orjson can parse it faster than Django would.
    return events.values_list(*public.StoredEvent._fields[:-1], Cast("details", TextField()))


def _stored_event(row: Sequence[Any]) -> public.StoredEvent:
    return public.StoredEvent._make((*row[:-1], orjson.loads(row[-1])))


_events_between = Compiled(
    lambda game_id, after, through: _as_rows(
        Event.objects.filter(game=game_id).filter(seq__gt=after, seq__lte=through).order_by("seq")
    )
)
