"""The result of each game, and of each club's score sheet. It is stored once, at the end."""

from django.db import models

from accounts.models import User
from games.models.games import Game, Seat


class Result(models.Model):
    """A game's result, changed only by voiding and striking. See `games.results.counting`."""

    # Null for a game that was played with real cards, and so has only a score sheet.
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="result")
    # Why the game does not count, as `GET /games/{id}/result` gives it. Blank if it counts.
    because = models.CharField(max_length=9, blank=True)
    private = models.BooleanField()
    handicapped = models.BooleanField()
    # For a club's game: the season in which it ended, and whether an organiser has struck it.
    season = models.ForeignKey("clubs.Season", models.PROTECT, null=True, related_name="results")
    struck = models.BooleanField(default=False)
    struck_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [
            models.Index(fields=["game"], name="voided", condition=models.Q(because="voided"))
        ]

    def __str__(self) -> str:
        return f"Result {self.pk}"


class Place(models.Model):
    """How one person finished."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="places")
    # Null if the result has no game.
    seat = models.OneToOneField(Seat, models.PROTECT, null=True, related_name="+")
    # The rank among all seats, from 1. Tied seats share a place.
    place = models.PositiveSmallIntegerField()
    # The total over rounds in which somebody laid a card. Null if the seat was in no such round.
    points = models.IntegerField(null=True)
    # The member credited in the club's table. Null if the player was no member as the game ended.
    # A foreign key constraint would make the game's last move wait for the user's row lock.
    member = models.ForeignKey(
        User, models.PROTECT, null=True, related_name="+", db_constraint=False
    )

    def __str__(self) -> str:
        return f"Place {self.place} in result {self.result_id}"
