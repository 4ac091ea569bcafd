from django.contrib.admin.models import LogEntry
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.clubs.models import Club
from games.models import Game
from games.moderation.shapes import ReportReason
from games.sheets.models import Sheet


class Report(models.Model):
    # A guest who never played is tidied away in time, and must not be kept by a report.
    reporter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # Null for a game that nobody here has named, such as one that the operator imported.
    reported = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    reason = models.CharField(max_length=8, choices=ReportReason)
    text = models.TextField(blank=True)
    # Set to null if the game is deleted, as a reported import can be.
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    # The club's name is kept in `game_name`.
    club = models.ForeignKey(Club, models.PROTECT, null=True, related_name="+")
    # The names that the reported player typed on the sheet are kept in `game_name`.
    sheet = models.ForeignKey(Sheet, models.SET_NULL, null=True, related_name="+")
    message_seq = models.PositiveIntegerField(null=True)
    created_at = models.DateTimeField("date", default=timezone.now)

    # The evidence, as it was then. All of it is erased with the reported account.
    username = models.TextField(blank=True)
    game_name = models.TextField(blank=True)
    message_text = models.TextField(blank=True)

    closed_at = models.DateTimeField(null=True)
    closed_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = ["view", "change"]
        indexes = [models.Index(fields=["id"], name="open_reports", condition=Q(closed_at=None))]

    def __str__(self) -> str:
        return f"Report {self.pk}"


class StaffAction(LogEntry):
    """The admin's log, under a name that says what it holds."""

    class Meta:
        proxy = True
        default_permissions = ["view"]

    def __str__(self) -> str:
        return f"Staff action {self.pk}"
