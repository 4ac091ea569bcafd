"""Who has a socket open. These rows are not part of a game's history, and are soon deleted."""

from django.db import models

from games.models.games import Game


class Process(models.Model):
    """A server process. Once it stops updating `seen_at`, its sockets count as closed."""

    id = models.CharField(primary_key=True, max_length=16)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.id


class Attendance(models.Model):
    """One user's sockets on one game, in one process. User 0 is everyone without a token."""

    # There are no foreign key constraints, since checking one would wait for the game's row lock.
    game = models.ForeignKey(
        Game, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False
    )
    user_id = models.BigIntegerField()
    process = models.ForeignKey(Process, models.CASCADE, related_name="+")
    sockets = models.PositiveIntegerField()
    round_trip_ms = models.PositiveIntegerField(null=True)
    changed_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "user_id", "process"], name="one_attendance")
        ]

    def __str__(self) -> str:
        return f"User {self.user_id} at {self.game_id}"


class Outage(models.Model):
    """A period in which no server process was seen, so that nobody could play."""

    began_at = models.DateTimeField(primary_key=True)
    ended_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Down from {self.began_at}"
