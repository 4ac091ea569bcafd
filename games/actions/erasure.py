"""What erasing an account does to games."""

from collections.abc import Collection
from functools import partial

from django.db import transaction

from accounts.personal_data import deletes, erases, keeps
from games import models
from games.actions import importing
from games.actions.players import tell_soon
from games.models import Event, Game, Seat


@erases(Event)
def _erase_chat(user_ids: Collection[int]) -> None:
    Event.objects.filter(author__in=user_ids).update(details={"text": "", "hidden": True})


@erases(Game)
def _blank_names(user_ids: Collection[int]) -> None:
    """Each game loses its name under its own lock, so that its listeners hear of it."""
    for user_id in user_ids:
        named = Game.objects.filter(named_by=user_id).values_list("pk", flat=True)
        tell_soon(user_id, named, blanks_name=True)


@erases(Game, Seat, Event)
def _delete_imports(user_ids: Collection[int]) -> None:
    theirs = Game.objects.filter(imported_at__isnull=False, imported_by__in=user_ids)
    game_ids = list(theirs.values_list("pk", flat=True))
    for game_id in game_ids:
        importing.hide(game_id)
    transaction.on_commit(partial(importing.delete_hidden, game_ids), robust=True)


# In the order in which delivering notices locks their rows.
deletes(models.Mailbox, "user_id")
deletes(models.UnsentNotice, "user_id")
deletes(models.Notice, "user_id")
deletes(models.Attendance, "user_id")
deletes(models.Removal, "user")
# An invitation is closed under its game's lock, once that game has been told.
keeps(models.Invitation, models.UntoldChange)
keeps(models.DeletedImport)
keeps(models.Round, models.SetDeal, models.Race, models.Pause, models.Process, models.Outage)
keeps(models.Rating, models.RatingChange, models.RatedGame, models.UnratedGame)
