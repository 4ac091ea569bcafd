"""Races, in which two players went for the same pile."""

from django.db import models

from games.models.games import Game


class Race(models.Model):
    """A play that lost a race for a pile. The number of cards limits how many a round can have."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="races", db_index=False)
    # The seq of the winning move.
    seq = models.PositiveIntegerField()
    winner = models.PositiveSmallIntegerField()
    loser = models.PositiveSmallIntegerField()
    card = models.CharField(max_length=3)
    pile = models.PositiveSmallIntegerField()
    margin_ms = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "seq", "loser", "card"], name="one_race")
        ]

    def __str__(self) -> str:
        return f"A race for move {self.seq} of {self.game_id}"
