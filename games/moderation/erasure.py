"""What erasing an account does to reports, and what its export shows of them."""

from collections.abc import Collection

from django.db.models import Q

from accounts.personal_data import erases, shows
from games.moderation.models import Report


@erases(Report)
def _erase_evidence(user_ids: Collection[int]) -> None:
    """Blanks these users' names and words in reports. The rows stay, as a record for staff."""
    reports = Report.objects
    reports.filter(reported__in=user_ids).update(
        username="", game_name="", message_text="", text=""
    )
    reports.filter(reporter__in=user_ids).update(text="")
    named_by_them = Q(game__named_by__in=user_ids) | Q(game__original__named_by__in=user_ids)
    # An import that only they held has been hidden by now, and is about to be deleted.
    named_by_them |= Q(game__imported_at__isnull=False, game__holders=None)
    reports.filter(named_by_them).update(game_name="")


shows("reports_made", Report, "reporter", "created_at", "reason", "text", "game", "closed_at")
# A report about a player is left out, since its time or its evidence could show who made it.
# Their export has what staff did about it, from the admin's log.
