"""A game, its seats and its rounds."""

from typing import Annotated, Literal, NotRequired

from annotated_types import Interval
from django.db.models import TextChoices
from typing_extensions import TypeAliasType, TypedDict

from games.bots.levels import LEVELS
from games.engine.shuffle import Hash
from games.engine.table import LARGEST_STACK, SMALLEST_STACK
from games.engine.view import CardsView, PileView, ResultView
from games.shapes.options import Deck, Rules
from ligretto_site.core.shapes import Facts, Page, Timestamp


class Status(TextChoices):
    LOBBY = "lobby"
    PLAYING = "playing"
    SCORING = "scoring"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Visibility(TextChoices):
    PUBLIC = "public"
    PRIVATE = "private"


BotLevel = TypeAliasType("BotLevel", Annotated[str, Facts(enum=list(LEVELS))])
StackSize = Annotated[int, Interval(ge=SMALLEST_STACK, le=LARGEST_STACK)]


class Seat(TypedDict):
    seat: int
    username: str
    """`anonymous` once the account is deleted."""
    back: str
    """The colour of its cards' backs."""
    bot: BotLevel | None
    automated: bool
    """It is a bot account's. A built-in bot has `bot` instead."""
    left: bool
    total: int
    round_wins: int
    stack_size: NotRequired[int]
    """How many cards its stack gets at the next deal. Only an older record lacks it."""


class Seating(TypedDict):
    seats: list[Seat]
    host: int | None
    """Null once no human remains."""


class TableView(TypedDict):
    """The latest round, as everyone sees it."""

    number: int
    commitment: Hash
    piles: list[PileView]
    cards: list[CardsView]
    abort_votes: list[int]
    confirmed: list[int]
    result: ResultView | None


class Clock(TypedDict):
    type: Literal["idle", "confirm"]
    ends_at: Timestamp


class Pause(TypedDict):
    seat: int
    """Who paused."""
    until: Timestamp


class GameSummary(Seating):
    id: str
    name: str
    visibility: Visibility
    set_deals: bool
    imported: bool
    """If so, its names and times are only as a record claimed."""
    part_of: str | None
    """The path of what it is one table of, such as `/tournaments/{id}`."""
    club: str | None
    """The id of the club that it was opened in, which may have been deleted since."""
    created_at: Timestamp
    ended_at: Timestamp | None
    status: Status
    you: int | None
    """The caller's seat."""
    preset: str
    """The preset that `rules` began from."""
    rules: Rules
    pauses: int
    """How often each seat may pause."""
    winners: list[int]
    struck_by: NotRequired[str | None]
    """In a club's list: the organiser who has struck it from the table, if one has."""


class Game(GameSummary):
    seq: int
    """The latest event that this reflects."""
    invite: str | None
    """Of a private game, for its players, by a token with `play`. A removal replaces it."""
    watch: str | None
    """Of a private game: a code for `?invite=` that shows this one game, and seats nobody.
    It is for whoever has the `invite`, and for a club's members."""
    invited: list[str]
    """Those for whom a seat is held."""
    round: TableView | None
    clock: Clock | None
    pause: Pause | None
    deal_at: Timestamp | None
    """During a countdown, when it ends."""
    signed_here: bool
    """Of an import: it came in a file that this site had signed, so it was played here."""
    imported_by_you: bool
    """You hold this import, and can let it go with `DELETE /imports/{id}`."""
    rematch: str | None
    """The id of the next game."""


class ImportedGame(Game):
    others: list[str]
    """The ids of the further games, if the file held several."""


class DealtDeck(TypedDict):
    seat: int
    cards: Deck


class RoundStart(TypedDict):
    number: int
    commitment: Hash
    set_deal: bool
    stack_sizes: NotRequired[list[StackSize]]
    """By seat. Only if some seat was dealt a stack of other than 10."""
    started_seq: int
    started_at: Timestamp


class Round(RoundStart):
    """A line of the score sheet. `result` and `decks` are null while it is in play."""

    ended_seq: int | None
    ended_at: Timestamp | None
    result: ResultView | None
    decks: list[DealtDeck] | None


class GamePage(Page):
    results: list[GameSummary]


class RoundPage(Page):
    results: list[Round]
