"""A game, its seats, its rounds and its events."""

import hashlib
import secrets
import string
from datetime import datetime
from functools import lru_cache
from typing import get_args

import orjson
from django.contrib.postgres.indexes import BrinIndex
from django.db import models
from django.db.models import Q
from django.db.models.expressions import RawSQL

from accounts.models import User
from games.engine.moves import SHAPES
from games.engine.rules import MOST_PLAYERS, Rules, parse_rules
from games.engine.saving import dump_table, load_table
from games.engine.scoring import Standing
from games.engine.table import STACK_SIZE, Reason, Table
from games.shapes.games import Status, Visibility


def new_game_id() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))


def new_invite() -> str:
    return "inv_" + secrets.token_hex(12)


def watch_code(invite: str) -> str:
    """Returns the code to watch a private game, not join. It mimics an invite, so logs hide it."""
    return "inv_" + hashlib.sha256(f"watch {invite}".encode()).hexdigest()[:32]


OVER = (Status.FINISHED, Status.CANCELLED)

# 'flip' is inline SQL: as a parameter, PostgreSQL's stored plans could not use the partial indexes.
FLIPS = Q(move_type=RawSQL("'flip'", []))

# A cache of rounds in play, by game id. An entry is stale unless its text equals `saved_table`.
_tables: dict[str, tuple[str, Table]] = {}
MOST_TABLES_CACHED = 3000


@lru_cache(maxsize=256)
def rules_from(options: str) -> Rules:
    return parse_rules(orjson.loads(options))


class Game(models.Model):
    """One game. This row is the game's only lock, and holds all that a move needs to read."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id, editable=False)
    name = models.CharField(max_length=100, blank=True)
    # The id of the user who gave the name, which is erased with their account.
    named_by = models.BigIntegerField(null=True)
    visibility = models.CharField(max_length=7, choices=Visibility, default=Visibility.PUBLIC)
    invite = models.CharField(max_length=40, blank=True)
    # Other invites to this game, space-separated: its series' earlier ones, or its tournament's.
    earlier_invites = models.TextField(blank=True, default="", db_default="")
    # JSON as text, here and in `saved_table`: it is read on every move, and never searched.
    options = models.TextField()
    # The preset that the options were laid over.
    preset = models.CharField(max_length=20, default="tabletop", db_default="tabletop")
    rules_version = models.PositiveSmallIntegerField()
    # Whether any round was dealt with a handicap.
    handicapped = models.BooleanField(default=False, db_default=False)
    set_deals = models.BooleanField(default=False)
    casual = models.BooleanField(default=False)
    # Why the game is unrated, if that was settled before its end: `rules`, `bots` or `voided`.
    unrated_because = models.CharField(max_length=9, blank=True, default="", db_default="")
    # Whether the server seated the players, in which case the host has no say in who plays.
    arranged = models.BooleanField(default=False, db_default=False)
    # The tournament's organiser and entrants may watch the game.
    tournament = models.ForeignKey(
        "tournaments.Tournament", models.PROTECT, null=True, related_name="games", db_index=False
    )
    # The club's members may see the game and join it.
    club = models.ForeignKey(
        "clubs.Club", models.PROTECT, null=True, related_name="games", db_index=False
    )
    # Set if the game was imported from a record. An import is private until all of it is stored.
    imported_at = models.DateTimeField(null=True)
    # The game played here that this import copies. Erasing one of its players reaches the copy too.
    original = models.ForeignKey(
        "self", models.PROTECT, null=True, related_name="copies", db_index=False
    )
    # Whether the game was imported from a file that this site had signed.
    signed_here = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    seat_count = models.PositiveSmallIntegerField(default=0, db_default=0)

    status = models.CharField(max_length=9, choices=Status, default=Status.LOBBY)
    seq = models.PositiveIntegerField(default=0)
    last_event_at = models.DateTimeField()
    host = models.PositiveSmallIntegerField(null=True, default=0)
    # Whether the lobby has a seat that is neither taken nor reserved.
    has_room = models.BooleanField(default=True, db_default=True)
    winners = models.JSONField(default=list)
    rematch = models.OneToOneField("self", models.PROTECT, null=True, related_name="+")

    round_number = models.PositiveSmallIntegerField(default=0)
    # The latest round, hidden cards and seed included. A cache of its decks and moves.
    saved_table = models.TextField(blank=True)
    abort_votes = models.JSONField(default=list)
    confirmed = models.JSONField(default=list)

    # The idle clock while playing, the confirmation clock while scoring.
    clock_ends_at = models.DateTimeField(null=True)
    # When the countdown ends.
    deal_at = models.DateTimeField(null=True)
    # No clock runs out before this time. It may be early, so a move seldom has to update its index.
    due_at = models.DateTimeField(null=True)
    # How many times each seat may pause.
    pauses = models.PositiveSmallIntegerField(default=0, db_default=0)
    # During a pause: the seat that paused, when the pause ends, and the idle clock's seconds left.
    paused_by = models.PositiveSmallIntegerField(null=True)
    paused_until = models.DateTimeField(null=True)
    clock_left = models.FloatField(null=True)
    # Each bot's seat, level and next move in the round in play, and when the first of them is due.
    bot_plans = models.TextField(blank=True, default="")
    bots_due_at = models.DateTimeField(null=True)
    # With `pace_ms`: when each seat last moved, as JSON.
    moved_at = models.TextField(blank=True, default="", db_default="")
    # For each seat, as JSON: when it last acted, and then each time at which the others stopped or
    # began waiting for it. With an odd number of times, they are waiting now.
    waited_for = models.TextField(blank=True, default="", db_default="")
    # Whether some bot has nothing to do until another card reaches the centre.
    bots_waiting = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["created_at"], name="games_by_date"),
            models.Index(fields=["status", "created_at"], name="games_by_status"),
            models.Index(fields=["preset", "created_at"], name="games_by_preset"),
            models.Index(fields=["seat_count", "created_at"], name="games_by_size"),
            models.Index(fields=["visibility", "created_at"], name="games_by_visibility"),
            models.Index(
                fields=["club", "created_at"],
                name="games_of_a_club",
                condition=Q(club__isnull=False),
            ),
            models.Index(
                fields=["tournament"],
                name="games_of_a_tournament",
                condition=Q(tournament__isnull=False),
            ),
            models.Index(
                fields=["imported_at"], name="imports", condition=Q(imported_at__isnull=False)
            ),
            models.Index(fields=["original"], name="copies", condition=Q(original__isnull=False)),
            models.Index(
                fields=["named_by"], name="games_by_namer", condition=Q(named_by__isnull=False)
            ),
            models.Index(fields=["due_at"], name="games_due", condition=Q(due_at__isnull=False)),
            models.Index(
                fields=["bots_due_at"], name="bots_due", condition=Q(bots_due_at__isnull=False)
            ),
        ]

    def __str__(self) -> str:
        return self.name or self.id

    @property
    def rules(self) -> Rules:
        return rules_from(self.options)

    @property
    def is_private(self) -> bool:
        return self.visibility == Visibility.PRIVATE

    @property
    def invites(self) -> list[str]:
        return [self.invite, *self.earlier_invites.split()]

    @property
    def is_over(self) -> bool:
        return self.status in OVER

    def first_importer(self) -> int | None:
        return self.holders.values_list("user", flat=True).first() if self.imported_at else None

    def make_due_by(self, moment: datetime) -> None:
        self.due_at = min(self.due_at or moment, moment)

    def read_table(self) -> Table:
        text, table = _tables.pop(self.id, ("", None))
        if table is None or text != self.saved_table:
            return load_table(orjson.loads(self.saved_table))
        return table

    def write_table(self, table: Table) -> None:
        self.saved_table = orjson.dumps(dump_table(table)).decode()
        if len(_tables) >= MOST_TABLES_CACHED:
            _tables.clear()
        if not table.ending:
            _tables[self.id] = self.saved_table, table


# The columns of Seat that a player's statistics add up.
FIGURES = (
    "won",
    "rounds_played",
    "total",
    "calls",
    "cards_played",
    "seconds_played",
    "races_won",
    "races_lost",
)


class Seat(models.Model):
    class Counts(models.IntegerChoices):
        """Who sees this seat counted in its player's statistics."""

        FOR_NOBODY = 0
        FOR_ITS_PLAYER = 1
        FOR_ANYONE = 2

    game = models.ForeignKey(Game, models.PROTECT, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="seats", db_index=False)
    # The guest who had this seat before a merge, and whom the game's older events still name.
    former_user = models.BigIntegerField(null=True)
    bot = models.CharField(max_length=6, blank=True)
    # What an imported record says of this seat's player, who is not a user here.
    claimed_name = models.CharField(max_length=100, blank=True, default="", db_default="")
    claimed_automated = models.BooleanField(default=False, db_default=False)
    left = models.BooleanField(default=False)
    # The event at which the player was removed. They get no later chat, and no invite.
    removed_seq = models.PositiveIntegerField(null=True)

    # The stack size for the next deal.
    stack_size = models.PositiveSmallIntegerField(default=STACK_SIZE, db_default=STACK_SIZE)

    total = models.IntegerField(default=0)
    round_wins = models.PositiveSmallIntegerField(default=0)
    rounds_played = models.PositiveSmallIntegerField(default=0)
    cards_played = models.PositiveIntegerField(default=0)
    seconds_played = models.FloatField(default=0)
    calls = models.PositiveSmallIntegerField(default=0)
    won = models.BooleanField(default=False)
    # These two describe the user at the first deal, so that no later change can affect a rating.
    registered = models.BooleanField(default=False)
    automated = models.BooleanField(default=False, db_default=False)
    # Whether this seat's result counts if the game is rated.
    rated = models.BooleanField(default=False)

    # Copied from the game, so that a player's games are found without reading them all.
    game_created_at = models.DateTimeField()
    game_is_over = models.BooleanField(default=False, db_default=False)
    # These three are set as the game ends. `counts` follows from the game's Result, and is kept
    # here so that a profile is added up from one index.
    counts = models.PositiveSmallIntegerField(choices=Counts, default=0, db_default=0)
    races_won = models.PositiveIntegerField(default=0, db_default=0)
    races_lost = models.PositiveIntegerField(default=0, db_default=0)

    class Meta:
        ordering = ["number"]
        indexes = [
            models.Index(fields=["user", "game_created_at"], name="seats_by_date"),
            models.Index(fields=["user", "game_created_at"], name="wins", condition=Q(won=True)),
            models.Index(fields=["user"], name="open_seats", condition=Q(game_is_over=False)),
            # A covering index: statistics are added up without reading the table.
            models.Index(fields=["user", "counts", *FIGURES], name="figures"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["game", "user"], name="one_seat_a_user"),
            models.CheckConstraint(condition=Q(number__lt=MOST_PLAYERS), name="twelve_seats"),
            models.CheckConstraint(
                condition=Q(user__isnull=False, bot="")
                | Q(user__isnull=True) & ~Q(bot="", claimed_name=""),
                name="a_user_a_bot_or_a_name",
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"

    @property
    def standing(self) -> Standing:
        return Standing(self.number, self.total, self.round_wins, self.left)


class SetDeal(models.Model):
    """Decks given in advance for a round. They stay hidden, just as shuffled decks do."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="+", db_index=False)
    number = models.PositiveSmallIntegerField()
    decks = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_deal_a_round")]

    def __str__(self) -> str:
        return f"Set deal {self.number} of {self.game_id}"


class Round(models.Model):
    game = models.ForeignKey(Game, models.PROTECT, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    commitment = models.CharField(max_length=64)
    # The seed and the decks are hidden until the round has ended.
    seed = models.CharField(max_length=64)
    decks = models.JSONField()
    set_deal = models.BooleanField(default=False)
    # Each seat's stack size. Null unless there was a handicap.
    stack_sizes = models.JSONField(null=True)

    started_seq = models.PositiveIntegerField()
    started_at = models.DateTimeField(db_index=True)
    ended_seq = models.PositiveIntegerField(null=True)
    ended_at = models.DateTimeField(null=True)
    reason = models.CharField(max_length=7, blank=True, choices=[(r, r) for r in get_args(Reason)])
    caller = models.PositiveSmallIntegerField(null=True)
    scores = models.JSONField(null=True)
    # For each seat: its number, and then its Tally. Null until it has been worked out.
    tallies = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number} of {self.game_id}"


class Event(models.Model):
    """One thing that happened in a game. These rows are the truth; all else follows from them."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="events", db_index=False)
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=24)
    at = models.DateTimeField()
    round = models.PositiveSmallIntegerField(null=True)
    seat = models.PositiveSmallIntegerField(null=True)
    # A chat message's author. `seat` cannot say who that is, as seats change hands in the lobby.
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)
    # The remaining fields of an event that is not a move.
    details = models.JSONField(default=dict)

    move_type = models.CharField(max_length=9, blank=True, choices=[(t, t) for t in SHAPES])
    card = models.CharField(max_length=3, blank=True)
    pile = models.PositiveSmallIntegerField(null=True)
    slot = models.PositiveSmallIntegerField(null=True)
    # For a play: the microseconds from its arrival, after any delay, until `at`.
    waited = models.IntegerField(null=True)

    # The idle clock's new end, if the move restarted that clock.
    clock_ends_at = models.DateTimeField(null=True)
    # What could be seen of the seat's cards after the move.
    stack_count = models.SmallIntegerField(null=True)
    discard_count = models.SmallIntegerField(null=True)
    hand_count = models.SmallIntegerField(null=True)
    played = models.SmallIntegerField(null=True)
    owes_turn_over = models.SmallIntegerField(null=True)
    # A bitmask of what a move with a key left to the server: card (1), pile (2) and slot (4).
    left_blank = models.SmallIntegerField(null=True)
    # A hash of the game, the seat and the move's idempotency key.
    key_hash = models.UUIDField(null=True)
    # Slots are separated by commas, and a slot's cards by spaces: "R1,B7 G6,,Y2".
    row_cards = models.TextField(null=True)  # noqa: DJ001
    stack_top = models.CharField(max_length=3, null=True)  # noqa: DJ001
    discard_top = models.CharField(max_length=3, null=True)  # noqa: DJ001
    # The state of the move's pile after the move.
    pile_top = models.CharField(max_length=3, null=True)  # noqa: DJ001
    pile_turned = models.BooleanField(null=True)

    class Meta:
        indexes = [
            # Rows arrive in time order, so a BRIN index is tiny. On SQLite it is a plain index.
            BrinIndex(fields=["at"], name="events_by_date"),
            # Each event is in one of these two indexes, which find a past table without a scan.
            models.Index(
                fields=["game", "seat", "seq"], name="flips", condition=Q(move_type="flip")
            ),
            models.Index(
                fields=["game", "seq"], name="all_but_flips", condition=~Q(move_type="flip")
            ),
            models.Index(fields=["at"], name="chat_by_time", condition=Q(author__isnull=False)),
            models.Index(
                fields=["author"], name="chat_by_author", condition=Q(author__isnull=False)
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "seq"], name="one_event_a_seq"),
            models.UniqueConstraint(
                fields=["key_hash"],
                condition=Q(key_hash__isnull=False),
                name="one_move_a_key",
            ),
        ]

    def __str__(self) -> str:
        return f"Event {self.seq} of {self.game_id}"


class MoveEvent(Event):
    """The events that are card moves, for the admin."""

    class Meta:
        proxy = True
        verbose_name = "move"
        default_permissions = ["view"]


class Message(Event):
    """The events that are chat, for the admin."""

    class Meta:
        proxy = True
        default_permissions = ["view", "change"]

    def __str__(self) -> str:
        return f"A message in game {self.game_id}"


class UntoldChange(models.Model):
    """A queued change to a player's account, which one of their games has yet to apply."""

    # There is no foreign key constraint, since checking one would wait for the game's row lock.
    game = models.ForeignKey(Game, models.DO_NOTHING, related_name="+", db_constraint=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    # Whether the account was erased, so that the name it gave to this game must be blanked.
    blanks_name = models.BooleanField(default=False, db_default=False)

    def __str__(self) -> str:
        return f"User {self.user_id} in {self.game_id}"
