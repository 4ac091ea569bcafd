"""Storing a game from its record, and deleting it again."""

import secrets
from collections.abc import Iterable
from datetime import timedelta
from itertools import islice
from typing import Any, cast

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.problems import DeadToken
from games.actions import storing
from games.history.retelling import Retelling
from games.models import Event, Game, Race, Round, Seat
from games.shapes.events import EventBase
from games.shapes.games import Visibility
from ligretto_site.core.giving_way import in_spells

# A transaction's worth: on SQLite, every move waits for it.
ROWS_AT_ONCE = 40
GIVEN_UP_AFTER = timedelta(days=1)


def store(told: Retelling, user_id: int | None = None) -> str:
    """In many short transactions. Nobody can see it before the last, and any may be repeated."""
    game = told.game
    if Game.objects.filter(pk=game.id, visibility=Visibility.PUBLIC).exists():
        return game.id
    game.imported_at, game.imported_by = timezone.now(), user_id
    game.invite = secrets.token_hex(20)
    _insert(Game, [game])
    # If it was there already, hidden or cut short, the tidying must now leave it be.
    Game.objects.filter(pk=game.id).update(imported_at=game.imported_at, imported_by=user_id)
    _insert(
        Event,
        (
            Event(**storing.event_row(cast(EventBase, event), at, told.seats, {"game_id": game.id}))
            for event, at in told.events()
        ),
    )
    _insert(Round, told.rounds())
    _insert(Race, told.races())
    _insert(Seat, told.seats)
    with transaction.atomic():
        if user_id and User.objects.held(user_id) is None:
            raise DeadToken  # the account was deleted meanwhile, so its import must not appear
        Game.objects.filter(pk=game.id).update(
            visibility=Visibility.PUBLIC,
            invite="",
            host=game.host,
            saved_table=game.saved_table,
            last_event_at=game.last_event_at,
        )
    return game.id


def _insert(model: Any, rows: Iterable[Model]) -> None:
    rest = in_spells(rows)
    while batch := list(islice(rest, ROWS_AT_ONCE)):
        model.objects.bulk_create(batch, ignore_conflicts=True)


def hide(game_id: str) -> bool:
    """At once. Its rows go with the next tidying. Returns whether it was an import, and shown."""
    shown = Game.objects.filter(pk=game_id, visibility=Visibility.PUBLIC).exclude(imported_at=None)
    long_ago = timezone.now() - GIVEN_UP_AFTER
    hidden = {"visibility": Visibility.PRIVATE, "invite": secrets.token_hex(20)}
    return bool(shown.update(**hidden, imported_at=long_ago))


def tidy_up() -> None:
    """Delete the imports that were hidden, or cut short."""
    delete_hidden(list(_given_up().values_list("pk", flat=True)))


def delete_hidden(game_ids: Iterable[str]) -> None:
    """In short transactions. It stops at a game that someone imports again meanwhile."""
    for game_id in game_ids:
        game = _given_up().filter(pk=game_id)
        for model in (Seat, Race, Round, Event):
            rows: Any = model.objects.filter(game__in=game)
            while model.objects.filter(pk__in=rows.values("pk")[: 10 * ROWS_AT_ONCE]).delete()[0]:
                pass
        game.delete()


def _given_up() -> QuerySet[Game]:
    long_ago = timezone.now() - GIVEN_UP_AFTER
    return Game.objects.filter(visibility=Visibility.PRIVATE, imported_at__lte=long_ago)
