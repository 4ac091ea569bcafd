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
    """A tournament. Every change to it locks this row."""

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
    # The rule options, which override those of `standard_table`.
    options = models.JSONField(default=dict)
    table_size = models.PositiveSmallIntegerField()
    heat_count = models.PositiveSmallIntegerField()
    auto_start_seconds = models.PositiveIntegerField(null=True)
    rated = models.BooleanField(default=True, db_default=True)
    starts_at = models.DateTimeField(null=True)
    # The club's members may see the tournament and enter it.
    club = models.ForeignKey(Club, models.PROTECT, null=True, related_name="tournaments")
    # The tournament that was last made by running this one again.
    again = models.ForeignKey("self", models.PROTECT, null=True, related_name="+", db_index=False)
    # The random seed for seating the heats.
    draw = models.CharField(max_length=16, default=new_draw)
    created_at = models.DateTimeField(db_index=True)

    status = models.CharField(max_length=9, choices=TournamentStatus, default=TournamentStatus.OPEN)
    heat = models.PositiveSmallIntegerField(default=0)
    # True until the scheduler has seen every table of the current heat end.
    heat_is_on = models.BooleanField(default=False)
    next_heat_at = models.DateTimeField(null=True)
    # The tournament is cancelled if its next heat has not begun by this time.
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
        # The player was removed under another name. They cannot play on, but these results stand.
        BARRED = "barred"
        # The player was removed from the club. They can enter again once they are back in it.
        OUSTED = "ousted"

    SHUT_OUT = (State.REMOVED, State.BARRED)
    # The states in which an entrant sees a private tournament. `games.queries.access` repeats them.
    LET_IN = (State.IN, State.LEFT)

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    user = models.ForeignKey(User, models.CASCADE, related_name="entries")
    state = models.CharField(max_length=7, choices=State, default=State.IN)
    # Whether seated in any heat. Seats cannot tell: one that is left in the countdown is deleted.
    was_seated = models.BooleanField(default=False, db_default=False)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["tournament", "user"], name="one_entry")]

    def __str__(self) -> str:
        return f"User {self.user_id} in {self.tournament_id}"


class HeatTable(models.Model):
    """One table of a heat. Its players and their results are stored only with its game."""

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
