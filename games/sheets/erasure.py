"""What erasing an account does to sheets, and what its export shows of them."""

from collections.abc import Collection

from django.db.models import F, Q

from accounts.personal_data import erases, shows
from games.sheets.models import Player, Sheet
from games.sheets.receivers import sheets_of


@erases(Sheet, Player)
def _erase(user_ids: Collection[int]) -> None:
    """Deletes the sheets that these users keep, except a club's, and blanks what they typed."""
    sheets_of(user_ids).update(version=F("version") + 1)
    kept = Sheet.objects.filter(keeper__in=user_ids)
    kept.filter(Q(club=None) | Q(club__deleted=True)).delete()
    kept.update(keeper=None)
    Sheet.objects.filter(named_by__in=user_ids).update(name="", named_by=None)
    theirs = Player.objects.filter(Q(named_by__in=user_ids) | Q(user__in=user_ids))
    theirs.update(name="", named_by=None)


OF_A_SHEET = ("id", "club", "goal_kind", "goal_target", "rounds", "created_at", "ended_at")
shows("sheets_kept", Sheet, "keeper", *OF_A_SHEET)
shows("sheets_named", Sheet, "named_by", "id", "name")
shows("sheet_players_named", Player, "named_by", "sheet", "number", "name")
shows("sheets_played", Player, "user", "sheet", "number", "left", "sheet__rounds")
