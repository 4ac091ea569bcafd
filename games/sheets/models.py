"""A score sheet, and its players."""

import hashlib
from secrets import token_hex

from django.db import models
from django.utils import timezone

from accounts.models import User
from accounts.usernames import ANONYMOUS
from games.clubs.models import Club
from games.engine.rules import Goal
from games.models import Result, new_game_id
from games.models.games import watch_code

# One round. By each player's number, as text: their cards played and left, or None while awaited.
Entries = dict[str, list[int] | None]


def new_secret() -> str:
    return token_hex(16)


class Sheet(models.Model):
    """The scores of a game with real cards. Every change to it, or its players, locks this row."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id, editable=False)
    name = models.CharField(max_length=100, blank=True)
    # The id of the user who typed the name, which is erased with their account.
    named_by = models.BigIntegerField(null=True, db_index=True)
    keeper = models.ForeignKey(User, models.SET_NULL, null=True, related_name="sheets_kept")
    club = models.ForeignKey(Club, models.PROTECT, null=True, related_name="sheets", db_index=False)
    secret = models.CharField(max_length=32, default=new_secret)
    goal_kind = models.CharField(max_length=10)
    goal_target = models.PositiveSmallIntegerField()
    # A list of `Entries`.
    rounds = models.JSONField(default=list)
    version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    ended_at = models.DateTimeField(null=True)
    # What a club's sheet counts for in the table, while it is finished.
    result = models.OneToOneField(Result, models.SET_NULL, null=True, related_name="+")
    # The sheet on which the same people played again.
    again = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["club", "created_at"], name="sheets_of_a_club")]

    def __str__(self) -> str:
        return self.name or self.id

    @property
    def goal(self) -> Goal:
        return Goal(self.goal_kind, self.goal_target)

    @property
    def live_club(self) -> Club | None:
        return self.club if self.club and not self.club.deleted else None

    @property
    def invite(self) -> str:
        """The code to write. It changes with the club's, so a removed member is shut out too."""
        source = f"{self.secret} {self.club.invite if self.club else ''}"
        return "inv_" + hashlib.sha256(source.encode()).hexdigest()[:24]

    @property
    def watch(self) -> str:
        """The code to read. It differs on the next sheet, though that has the same invite."""
        return watch_code(f"{self.invite} {self.id}")


class Player(models.Model):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="players", db_index=False)
    number = models.PositiveSmallIntegerField()
    # Blank for a member who goes by their username, and once its typist's account is erased.
    name = models.CharField(max_length=100, blank=True)
    named_by = models.BigIntegerField(null=True, db_index=True)
    # The club's member who this is, if any.
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="sheets_played")
    first_round = models.PositiveSmallIntegerField(default=1)
    left = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["sheet", "number"], name="one_sheet_player")]

    def __str__(self) -> str:
        return f"Player {self.number} of {self.sheet_id}"

    @property
    def shown_name(self) -> str:
        return self.name or (self.user.public_name if self.user else ANONYMOUS)
