"""What erasing an account does to reports."""

from collections.abc import Collection

from django.db.models import Q

from accounts.personal_data import erases
from games.moderation.models import Report


@erases(Report)
def _erase_evidence(user_ids: Collection[int]) -> None:
    """The reports themselves stay, so that staff can still see what they dealt with."""
    reports = Report.objects
    reports.filter(reported__in=user_ids).update(
        username="", game_name="", message_text="", text=""
    )
    reports.filter(reporter__in=user_ids).update(text="")
    named_by_them = Q(game__named_by__in=user_ids) | Q(game__imported_by__in=user_ids)
    reports.filter(named_by_them).update(game_name="")
