from django.db.models import TextChoices
from typing_extensions import TypedDict

from ligretto_site.core.shapes import Timestamp


class ReportReason(TextChoices):
    ABUSE = "abuse"
    NAME = "name"
    CHEATING = "cheating"
    OTHER = "other"


class ReportReceipt(TypedDict):
    """Only staff see the evidence."""

    id: int
    username: str | None
    """The player's present name. Null for a game, a club or a sheet."""
    reason: ReportReason
    created_at: Timestamp
