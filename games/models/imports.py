"""Who holds an imported game, and which ones staff have deleted."""

from django.db import models

from accounts.models import User
from games.models.games import Game


class ImportHolder(models.Model):
    """Someone who imported a game. The game is deleted when its last holder gives it up."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="holders", db_index=False)
    # Null for the operator, and for a deleted unused guest. Neither ever gives the game up.
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_holder")]

    def __str__(self) -> str:
        return f"User {self.user_id} holds {self.game_id}"


class DeletedImport(models.Model):
    """An import that staff deleted. Its id derives from its record, so that record is refused."""

    id = models.CharField(primary_key=True, max_length=16)

    def __str__(self) -> str:
        return self.id
