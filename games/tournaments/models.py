import secrets

from django.db import models
from django.db.models import Q

from accounts.models import User
from games.clubs.models import Club
from games.engine.rules import Rules, parse_rules, standard_table
from games.models import Game, new_game_id
from games.shapes.games import Visibility
from games.tournaments.shapes import TournamentStatus


def new_draw() -> str:
    return secrets.token_hex(8)


class Tournament(models.Model):
    """Its row is its lock."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id, editable=False)
    name = models.CharField(max_length=100, blank=True)
    # The id of the user who gave the name, which is erased with their account.
    named_by = models.BigIntegerField(null=True, db_index=True)
    organiser = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="tournaments_organised"
    )
    visibility = models.CharField(max_length=7, choices=Visibility)
    invite = models.CharField(max_length=40, blank=True)
    preset = models.CharField(max_length=20)
    # Laid over the standard table.
    options = models.JSONField(default=dict)
    table_size = models.PositiveSmallIntegerField()
    heat_count = models.PositiveSmallIntegerField()
    auto_start_seconds = models.PositiveIntegerField(null=True)
    rated = models.BooleanField(default=True, db_default=True)
    starts_at = models.DateTimeField(null=True)
    # The club's members may see the tournament and enter it.
    club = models.ForeignKey(Club, models.PROTECT, null=True, related_name="tournaments")
    # The seed of its seating.
    draw = models.CharField(max_length=16, default=new_draw)
    created_at = models.DateTimeField(db_index=True)

    status = models.CharField(max_length=9, choices=TournamentStatus, default=TournamentStatus.OPEN)
    heat = models.PositiveSmallIntegerField(default=0)
    # Until the scheduler has seen every table of that heat end.
    heat_is_on = models.BooleanField(default=False)
    next_heat_at = models.DateTimeField(null=True)
    # If no heat has begun by then, it is called off.
    abandoned_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["id"], name="heats_on", condition=Q(heat_is_on=True)),
            models.Index(
                fields=["abandoned_at"],
                name="awaiting_a_heat",
                condition=Q(abandoned_at__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return self.name or self.id

    @property
    def is_over(self) -> bool:
        return self.status in (TournamentStatus.FINISHED, TournamentStatus.CANCELLED)

    @property
    def rules(self) -> Rules:
        """The rules of a full table."""
        return self.rules_for(self.table_size)

    def rules_for(self, players: int, between_bots: bool = False) -> Rules:
        standard = standard_table(self.preset, players, between_bots).as_json()
        return parse_rules(standard | self.options | {"max_players": players})


class Entry(models.Model):
    class State(models.TextChoices):
        IN = "in"
        LEFT = "left"
        REMOVED = "removed"
        # They were removed under another name. They cannot play on, but these results stand.
        BARRED = "barred"
        # They were removed from its club. They can enter again once they are back in the club.
        OUSTED = "ousted"

    SHUT_OUT = (State.REMOVED, State.BARRED)
    # With these, an entrant sees a private tournament. `games.queries.access` names them too.
    LET_IN = (State.IN, State.LEFT)

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    user = models.ForeignKey(User, models.CASCADE, related_name="entries")
    state = models.CharField(max_length=7, choices=State, default=State.IN)
    # In any heat. A seat does not show this, since one that is left in the countdown is deleted.
    was_seated = models.BooleanField(default=False, db_default=False)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["tournament", "user"], name="one_entry")]

    def __str__(self) -> str:
        return f"User {self.user_id} in {self.tournament_id}"


class HeatTable(models.Model):
    """Who sat there, and how they did, is in its game alone."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="tables", db_index=False
    )
    heat = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    game = models.OneToOneField(Game, models.PROTECT, related_name="+")
    # The latest round in which the scheduler has looked for absent players.
    roll_called = models.PositiveSmallIntegerField(default=0)

    class Meta:
        db_table = "tournaments_table"
        ordering = ["heat", "number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "heat", "number"], name="one_table")
        ]

    def __str__(self) -> str:
        return f"Heat {self.heat}, table {self.number}"
