"""Invitations to a lobby, and removals from a game."""

from django.db import models

from accounts.models import User
from games.models.games import Game


class Invitation(models.Model):
    """Reserves a seat. The row is deleted once accepted, declined or withdrawn, or play starts."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="invitations", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="invitations")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_invitation")]

    def __str__(self) -> str:
        return f"User {self.user_id} to {self.game_id}"


class Removal(models.Model):
    """A user who was removed from a game, and cannot join it again unless invited."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="+", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_removal")]

    def __str__(self) -> str:
        return f"User {self.user_id} from {self.game_id}"
