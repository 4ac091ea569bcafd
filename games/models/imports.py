"""Who holds an imported game, and which ones staff have deleted."""

from django.db import models

from accounts.models import User
from games.models.games import Game


class ImportHolder(models.Model):
    """Someone who imported a game. The game is deleted when its last holder lets it go."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="holders", db_index=False)
    # Null for the operator, and for a guest who has been tidied away. Neither ever lets go.
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_holder")]

    def __str__(self) -> str:
        return f"User {self.user_id} holds {self.game_id}"


class DeletedImport(models.Model):
    """Staff deleted this game. Its id follows from its record, which is refused from now on."""

    id = models.CharField(primary_key=True, max_length=16)

    def __str__(self) -> str:
        return self.id
