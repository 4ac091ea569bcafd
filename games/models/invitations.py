"""Who has been asked to a lobby, or has been sent away."""

from django.db import models

from accounts.models import User
from games.models.games import Game


class Invitation(models.Model):
    """It holds a seat. The row goes when it is taken up, declined or withdrawn, or play starts."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="invitations", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="invitations")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_invitation")]

    def __str__(self) -> str:
        return f"User {self.user_id} to {self.game_id}"


class Removal(models.Model):
    """They cannot sit down again unless they are invited."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="+", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_removal")]

    def __str__(self) -> str:
        return f"User {self.user_id} from {self.game_id}"
