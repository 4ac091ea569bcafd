"""Ratings, and the games that they came from."""

from django.db import models

from accounts.models import User
from games.models.games import Game


class Rating(models.Model):
    user = models.OneToOneField(User, models.PROTECT, primary_key=True, related_name="+")
    mu = models.FloatField()
    sigma = models.FloatField()
    rating = models.FloatField(default=0)  # mu minus three sigma: a cautious estimate
    games = models.PositiveIntegerField(default=0)
    provisional = models.BooleanField(default=True, db_default=True)
    # These two decide `provisional`: when the first rated game ended, and the first opponents' ids.
    since = models.DateTimeField(null=True)
    opponents = models.JSONField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["-rating", "user"], name="leaderboard"),
            models.Index(
                fields=["-rating", "user"],
                name="established",
                condition=models.Q(provisional=False),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.rating:.1f}"


class RatedGame(models.Model):
    """A game that has been rated. The ids give the order in which games were rated."""

    game = models.OneToOneField(Game, models.PROTECT, related_name="+")
    ended_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.game_id


class RatingChange(models.Model):
    """How one game changed one rating. It derives from the rated games; a voided game has none."""

    rated_game = models.ForeignKey(RatedGame, models.CASCADE, related_name="changes")
    user = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    seat = models.PositiveSmallIntegerField()
    before = models.FloatField()
    after = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "rated_game"], name="one_change")]

    def __str__(self) -> str:
        return f"{self.before:.1f} to {self.after:.1f}"


class UnratedGame(models.Model):
    """A game that finished while its players' ratings were locked. A job rates it afterwards."""

    game = models.OneToOneField(Game, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return self.game_id
