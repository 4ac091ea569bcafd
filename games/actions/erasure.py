"""What erasing an account does to games."""

from collections.abc import Collection

from accounts.personal_data import deletes, erases, keeps
from games import models
from games.actions import copies, importing
from games.actions.players import tell_soon
from games.models import Event, Game, Seat


@erases(Event)
def _erase_chat(user_ids: Collection[int]) -> None:
    Event.objects.filter(author__in=user_ids).update(details={"text": "", "hidden": True})


@erases(Game)
def _blank_names(user_ids: Collection[int]) -> None:
    """Has each game's name blanked under that game's lock, so that its listeners are told."""
    for user_id in user_ids:
        named = Game.objects.filter(named_by=user_id).values_list("pk", flat=True)
        tell_soon(user_id, named, blanks_name=True)


@erases(models.ImportHolder, Game, Seat, Event)
def _erase_imports(user_ids: Collection[int]) -> None:
    importing.let_go(models.ImportHolder.objects.filter(user__in=user_ids))
    copies.erase(user_ids)


# These are deleted in the order in which `notices.deliver` locks their rows.
deletes(models.Mailbox, "user_id")
deletes(models.UnsentNotice, "user_id")
deletes(models.Notice, "user_id")
deletes(models.Attendance, "user_id")
deletes(models.Removal, "user")
# An invitation is closed later, under its game's lock, when the UntoldChange is applied.
keeps(models.Invitation, models.UntoldChange)
keeps(models.DeletedImport, models.Result, models.Place)
keeps(models.Round, models.SetDeal, models.Race, models.Pause, models.Process, models.Outage)
keeps(models.Rating, models.RatingChange, models.RatedGame, models.UnratedGame)
