from django.db import models
from django.utils import timezone

from accounts.models import User
from games.clubs.shapes import ClubRole
from games.engine.rules import Rules, parse_rules
from games.engine.table import STACK_SIZE
from games.models import new_game_id, new_invite


class Club(models.Model):
    """A club. Every change to it locks this row."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id, editable=False)
    name = models.CharField(max_length=100, blank=True)
    named_by = models.BigIntegerField(null=True, db_index=True)
    invite = models.CharField(max_length=40, default=new_invite)
    preset = models.CharField(max_length=20)
    # The rule options, which override the preset's.
    options = models.JSONField(default=dict)
    # The weekly evening, as the API gives it.
    evening = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    # The row of a deleted club stays, with no name or members, for its games to refer to.
    deleted = models.BooleanField(default=False, db_default=False)

    def __str__(self) -> str:
        return self.name or self.id

    @property
    def rules(self) -> Rules:
        return parse_rules(self.options, self.preset)


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=9, choices=ClubRole, default=ClubRole.MEMBER)
    # The handicap with which they sit down in the club's games.
    stack_size = models.PositiveSmallIntegerField(default=STACK_SIZE, db_default=STACK_SIZE)
    # For a member with no device: the code with which someone takes over this row. Else blank.
    claim = models.CharField(max_length=40, blank=True, default="", db_default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_membership")]

    def __str__(self) -> str:
        return f"User {self.user_id} in {self.club_id}"


class FormerMember(models.Model):
    """A member who left by choice. An organiser can still remove them from the club's games."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="former_members")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"User {self.user_id}, once in {self.club_id}"


class Season(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=100, blank=True)
    named_by = models.BigIntegerField(null=True, db_index=True)
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    # The members when the season ended. Each has a row in its standings, even with no game.
    members = models.ManyToManyField(User, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="one_season")]

    def __str__(self) -> str:
        return f"Season {self.number} of {self.club_id}"
