"""The pauses taken during rounds."""

from django.db import models

from games.models.games import Game


class Pause(models.Model):
    game = models.ForeignKey(Game, models.PROTECT, related_name="pauses_taken", db_index=False)
    seat = models.PositiveSmallIntegerField()
    started_seq = models.PositiveIntegerField()
    started_at = models.DateTimeField()
    ended_seq = models.PositiveIntegerField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "started_seq"], name="one_pause")]

    def __str__(self) -> str:
        return f"The pause at event {self.started_seq} of {self.game_id}"
