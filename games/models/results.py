"""What each game came to. `games.actions.settling` stores it once, as the game ends."""

from django.db import models

from accounts.models import User
from games.models.games import Game, Seat


class Result(models.Model):
    """Only voiding and striking change it. `games.results.counting` says where it counts."""

    game = models.OneToOneField(Game, models.PROTECT, related_name="result")
    # Why it counts nowhere, as `GET /games/{id}/result` gives it. Blank if it counts.
    because = models.CharField(max_length=9, blank=True)
    private = models.BooleanField()
    handicapped = models.BooleanField()
    # Of a club's game: the season in which it ended, and whether an organiser has struck it.
    season = models.ForeignKey("clubs.Season", models.PROTECT, null=True, related_name="results")
    struck = models.BooleanField(default=False)
    struck_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [
            models.Index(fields=["game"], name="voided", condition=models.Q(because="voided"))
        ]

    def __str__(self) -> str:
        return f"The result of {self.game_id}"


class Place(models.Model):
    """How one person finished."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="places")
    seat = models.OneToOneField(Seat, models.PROTECT, related_name="+")
    # From 1, among all seats. Equals share a place.
    place = models.PositiveSmallIntegerField()
    # Of the rounds in which somebody laid a card. Null if they were dealt into no such round.
    points = models.IntegerField(null=True)
    # Whose row in the club's table it counts for. Null if they were no member as the game ended.
    # It has no constraint, which would make the game's last move wait for the user's row.
    member = models.ForeignKey(
        User, models.PROTECT, null=True, related_name="+", db_constraint=False
    )

    def __str__(self) -> str:
        return f"Place {self.place} in result {self.result_id}"
