"""Storing a game from its record, and deleting it again."""

import secrets
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from itertools import chain, count
from typing import Any, NamedTuple, cast

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.problems import DeadToken
from games.actions import copies, storing
from games.history import signatures
from games.history.from_record import RebuiltGame
from games.models import DeletedImport, Event, Game, ImportHolder, Pause, Race, Round, Seat
from games.shapes.events import EventBase
from games.shapes.games import Visibility
from ligretto_site.core.database.bulk import Batch, batches, with_rests
from ligretto_site.core.database.locks import lock_users
from ligretto_site.core.problems import Forbidden
from ligretto_site.models import SigningKey

DELETED_AT_ONCE = 400
GIVEN_UP_AFTER = timedelta(days=1)


class Import(NamedTuple):
    # The game's row is complete only once `batches` has been consumed.
    game: Game
    batches: Iterable[Batch]
    signer: str | None


def prepare(rebuilt: RebuiltGame) -> Import:
    """Turns a rebuilt game into rows, with no query. The batches are slow, and built lazily."""
    own = {"game_id": rebuilt.game.id}
    events = (
        storing.event_row(cast(EventBase, event), at, rebuilt.seats, own)
        for event, at in rebuilt.events()
    )
    return Import(
        rebuilt.game,
        chain(
            batches(Event, events),
            batches(Round, map(vars, rebuilt.rounds())),
            batches(Race, map(vars, rebuilt.races())),
            batches(Pause, map(vars, rebuilt.pauses())),
            batches(Seat, map(vars, rebuilt.seats)),
        ),
        rebuilt.signer,
    )


def store(prepared: Import, user_id: int | None = None) -> str:
    """Stores an import in many short transactions, hidden until the last. It is safe to retry."""
    game = prepared.game
    check_not_deleted([game.id])
    game.signed_here = prepared.signer == signatures.public_key(SigningKey.load())
    holder: dict[str, Any] = {"game_id": game.id, "user_id": user_id}
    with _holding(game.id, user_id) as shown:
        if shown:
            if game.signed_here:
                Game.objects.filter(pk=game.id).update(signed_here=True)
            ImportHolder.objects.get_or_create(**holder)
            return game.id

    game.imported_at, game.invite = timezone.now(), secrets.token_hex(20)
    Game.objects.bulk_create([game], ignore_conflicts=True)
    # If the row already existed, hidden or half stored, this keeps `tidy_up` from deleting it.
    Game.objects.filter(pk=game.id).update(imported_at=game.imported_at)
    for batch in with_rests(prepared.batches):
        batch.insert()
    with _holding(game.id, user_id):
        Game.objects.filter(pk=game.id).update(
            visibility=Visibility.PUBLIC,
            invite="",
            host=game.host,
            saved_table=game.saved_table,
            last_event_at=game.last_event_at,
            ended_at=game.last_event_at,
            signed_here=game.signed_here,
        )
        ImportHolder.objects.get_or_create(**holder)
        copies.link_to_original(game)
        check_not_deleted([game.id])  # again, now that the game's row is locked
    return game.id


@contextmanager
def _holding(game_id: str, user_id: int | None) -> Iterator[bool]:
    """Locks the importer and the import in a transaction. Yields whether the import is shown."""
    with transaction.atomic():
        lock_users([], acting=user_id)
        if user_id and not User.objects.filter(pk=user_id, is_active=True).exists():
            raise DeadToken  # the account was deleted meanwhile, so its import must not appear
        yield any(not game.is_private for game in storing.lock(game_id))


def let_go(holders: QuerySet[ImportHolder]) -> bool:
    """Deletes these holders, and then the imports that have no holder left.

    Returns whether there were any holders. Call it in a transaction.
    """
    game_ids = sorted(set(holders.values_list("game", flat=True)))
    for game_id in game_ids:
        storing.lock(game_id)
    holders.delete()
    unheld = list(Game.objects.filter(pk__in=game_ids, holders=None).values_list("pk", flat=True))
    for game_id in unheld:
        hide(game_id)
    transaction.on_commit(partial(delete_hidden, unheld), robust=True)
    return bool(game_ids)


def check_not_deleted(game_ids: Collection[str]) -> None:
    if DeletedImport.objects.filter(pk__in=game_ids).exists():
        raise Forbidden("Staff have deleted a game of this file from this site, for good.")


@transaction.atomic
def delete_for_good(game_id: str) -> bool:
    """Hides an import for deletion, and bans its record. Returns whether it was a shown import."""
    if was_shown := hide(game_id):
        DeletedImport.objects.get_or_create(pk=game_id)
        ImportHolder.objects.filter(game=game_id).delete()
    return was_shown


def hide(game_id: str) -> bool:
    """Hides an import until `tidy_up` deletes it. Returns whether it was shown."""
    shown = Game.objects.filter(pk=game_id, visibility=Visibility.PUBLIC).exclude(imported_at=None)
    long_ago = timezone.now() - GIVEN_UP_AFTER
    hidden = {"visibility": Visibility.PRIVATE, "invite": secrets.token_hex(20)}
    return bool(shown.update(**hidden, imported_at=long_ago))


def tidy_up() -> None:
    """Delete the imports that were hidden, or cut short."""
    delete_hidden(list(_given_up().values_list("pk", flat=True)))


def delete_hidden(game_ids: Iterable[str]) -> None:
    """Deletes hidden imports in short transactions, unless one is imported again meanwhile."""
    for game_id in game_ids:
        game = _given_up().filter(pk=game_id)
        for model in (Seat, Race, Pause, Round, Event):
            rows: Any = model.objects.filter(game__in=game)
            for _ in with_rests(count()):
                if not model.objects.filter(pk__in=rows.values("pk")[:DELETED_AT_ONCE]).delete()[0]:
                    break
        game.delete()


def _given_up() -> QuerySet[Game]:
    long_ago = timezone.now() - GIVEN_UP_AFTER
    return Game.objects.filter(visibility=Visibility.PRIVATE, imported_at__lte=long_ago)
