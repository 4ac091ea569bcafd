"""Applying a change to an account to its games. The change never waits for a game's lock."""

import time
from collections.abc import Iterable
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.dispatch import receiver

from accounts import signals
from games import queries
from games.actions import notices
from games.actions.chat import tell_to_hide
from games.actions.leaving import remove, unseat
from games.actions.lobby import blank_name
from games.actions.locking import LockedGame, locked_if_free
from games.actions.reservations import update_invited
from games.models import (
    Event,
    Game,
    ImportHolder,
    Invitation,
    Removal,
    Seat,
    UntoldChange,
)
from games.queries import rematches
from games.queries.public import seat_of
from games.shapes.events import PlayerRenamedEvent
from games.shapes.games import Status
from ligretto_site.core.errors import report

# How long to retry a locked game, which is nearly always enough. After that, a job takes over.
TRIED_FOR_SECONDS = 0.1


@receiver(signals.changed)
def note_change(user_id: int, **_: Any) -> None:
    """Tells a changed user's games. Reads look names up afresh, but live clients must be told."""
    seated_in = queries.unfinished_seats(user_id).values_list("game", flat=True)
    invited_to = Invitation.objects.filter(user=user_id).values_list("game", flat=True)
    tell_soon(user_id, {*seated_in, *invited_to})


@receiver(signals.renamed_by_staff)
def tell_of_new_name(user_id: int, **_: Any) -> None:
    notices.send_to([user_id], "renamed")


@receiver(signals.blocked)
def close_invitations_between(user_id: int, blocked_id: int, **_: Any) -> None:
    for host, invited in ((user_id, blocked_id), (blocked_id, user_id)):
        hosted = Q(game__seats__user=host, game__seats__number=F("game__host"))
        theirs = Invitation.objects.filter(hosted, user=invited)
        tell_soon(invited, theirs.values_list("game", flat=True))


@receiver(signals.merging)
def pass_on_invitations(guest_id: int, user_id: int, **_: Any) -> None:
    """Gives the account the guest's invitations, and removals too, so that a merge undoes none."""
    removed_from = Removal.objects.filter(user=guest_id).values_list("game", flat=True)
    removals = [Removal(game_id=game_id, user_id=user_id) for game_id in removed_from]
    Removal.objects.bulk_create(removals, ignore_conflicts=True)
    theirs = Invitation.objects.filter(user=guest_id).exclude(game__invitations__user=user_id)
    game_ids = list(theirs.values_list("game", flat=True))
    Invitation.objects.filter(user=guest_id, game__in=game_ids).update(user=user_id)
    seated_though_removed = queries.unfinished_seats(user_id).filter(game__in=removed_from)
    tell_soon(user_id, {*game_ids, *seated_though_removed.values_list("game", flat=True)})


@receiver(signals.merging)
def pass_on_imports(guest_id: int, user_id: int, **_: Any) -> None:
    theirs = ImportHolder.objects.filter(user=guest_id)
    theirs.filter(game__holders__user=user_id).delete()
    theirs.update(user=user_id)


@receiver(signals.merging)
def pass_on_seats(guest_id: int, user_id: int, **_: Any) -> str | None:
    """Gives the account the guest's seats and chat, except where the account has played too.

    That means the same game or the same tournament, where nobody may get two results.
    No game's lock is needed: a seat keeps its number, and its old events find their new name.
    """
    own, theirs = Seat.objects.filter(user=user_id), Seat.objects.filter(user=guest_id)
    tournaments = own.values("game__tournament")
    shared = theirs.filter(Q(game__in=own.values("game")) | Q(game__tournament__in=tournaments))
    staying = list(shared.values_list("game", flat=True))
    Event.objects.filter(author=guest_id).exclude(game__in=staying).update(author=user_id)
    unfinished = list(queries.unfinished_seats(guest_id).exclude(game__in=staying))
    theirs.exclude(game__in=staying).update(user=user_id, former_user=guest_id)
    tell_soon(user_id, [seat.game_id for seat in unfinished])
    if queries.unfinished_seats(guest_id).filter(left=False).exists():
        return "play"
    return "history" if theirs.exists() else None


def tell_soon(user_id: int, game_ids: Iterable[str], blanks_name: bool = False) -> None:
    UntoldChange.objects.bulk_create(
        UntoldChange(game_id=each, user_id=user_id, blanks_name=blanks_name) for each in game_ids
    )
    transaction.on_commit(partial(_tell_now, user_id), robust=True)


def _tell_now(user_id: int) -> None:
    deadline = time.monotonic() + TRIED_FOR_SECONDS
    while tell_games(user=user_id) and time.monotonic() < deadline:
        time.sleep(TRIED_FOR_SECONDS / 20)


def tell_games(**of: int) -> bool:
    """Applies queued account changes to their games. Returns whether any game was locked."""
    is_left = False
    for change in UntoldChange.objects.filter(**of).order_by("pk")[:200]:
        try:
            is_left |= not _tell_if_free(change)
        except Exception as error:  # one damaged game must not block the rest
            report(error)
    return is_left


def _tell_if_free(change: UntoldChange) -> bool:
    with locked_if_free([change.game_id]) as games:
        for game in games:
            # Delete the row under the game's lock, so that only one process applies the change.
            if UntoldChange.objects.filter(pk=change.pk).delete()[0]:
                (_erase_name if change.blanks_name else _tell)(game, change.user_id)
    return bool(games)


def _erase_name(game: LockedGame, user_id: int) -> None:
    if game.game.named_by == user_id and blank_name(game):
        # A rematch that was opened while the account was being erased has copied the name.
        copies = Game.objects.filter(pk__in=rematches.opened_from(game.id), named_by=user_id)
        UntoldChange.objects.bulk_create(
            UntoldChange(game_id=each, user_id=user_id, blanks_name=True)
            for each in copies.values_list("pk", flat=True)
        )


def _tell(game: LockedGame, user_id: int) -> None:
    update_invited(game, user_id)
    seat = seat_of(game.seats, user_id)
    if seat is None or seat.user is None:
        return
    if seat.user.deleted:
        said = Event.objects.filter(author=user_id, game=game.id).order_by("seq")
        for seq in said.values_list("seq", flat=True):
            tell_to_hide(game, seq)
    # A bot account may host a game that is closed to others of its kind.
    is_unwelcome = (
        seat.user.automated and not game.rules.allow_bots and seat.number != game.game.host
    )
    if (is_unwelcome or not seat.user.is_active) and not seat.left and not game.game.is_over:
        unseat(game, seat)
    elif _has_come_back(game, user_id):
        remove(game, seat)
    if seat in game.seats and not game.game.is_over:
        game.append(
            PlayerRenamedEvent(
                **game.stamp(), type="player_renamed", seat=seat.number, **game.seating()
            )
        )


def _has_come_back(game: LockedGame, user_id: int) -> bool:
    """Whether a seated user was removed from this lobby, and so got back in as a guest."""
    removal = Removal.objects.filter(game=game.id, user=user_id)
    return game.game.status == Status.LOBBY and game.host_id != user_id and removal.exists()
