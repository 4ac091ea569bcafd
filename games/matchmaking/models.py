from django.db import models
from django.db.models import Q

from accounts.models import User
from games.matchmaking.shapes import SeekStatus
from games.models import Game, new_game_id

WAITING = Q(status=SeekStatus.WAITING)


class Seek(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_game_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    preset = models.CharField(max_length=20)
    players = models.PositiveSmallIntegerField()
    rated = models.BooleanField()
    # The user's `automated` and rating, as they were when the seek began.
    automated = models.BooleanField(default=False)
    rating = models.FloatField()
    created_at = models.DateTimeField()
    # From when bots may fill the table.
    bots_at = models.DateTimeField(null=True)
    expires_at = models.DateTimeField()
    status = models.CharField(max_length=9, choices=SeekStatus, default=SeekStatus.WAITING)
    game = models.ForeignKey(Game, models.PROTECT, null=True, related_name="+", db_index=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user"], condition=WAITING, name="one_waiting_seek")
        ]

    def __str__(self) -> str:
        return self.id
