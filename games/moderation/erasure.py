"""What erasing an account does to reports, and what its export shows of them."""

from collections.abc import Collection

from django.db.models import Q

from accounts.personal_data import erases, shows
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


shows("reports_made", Report, "reporter", "created_at", "reason", "text", "game", "closed_at")
# Without the reporter, or their words, which could show who it was.
shows(
    "reports_about_you", Report, "reported",
    "created_at", "reason", "username", "game_name", "message_text", "closed_at",
)  # fmt: skip
