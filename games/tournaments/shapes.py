from typing import Annotated, Literal

from django.db.models import TextChoices
from typing_extensions import TypeAliasType, TypedDict

from games.shapes.games import Seat, Status, Visibility
from games.shapes.notices import ON_ANY_STREAM
from games.shapes.options import Rules
from ligretto_site.core.shapes import DescribedAs, Facts, Page, Timestamp


class TournamentStatus(TextChoices):
    OPEN = "open"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Heat(TypedDict):
    number: int
    games: list[str]


class TournamentSummary(TypedDict):
    id: str
    name: str
    status: TournamentStatus
    visibility: Visibility
    organiser: str
    created_at: Timestamp
    rules: Rules
    """Of a full table."""
    table_size: int
    heat_count: int
    """How many it is to have."""
    auto_start_seconds: int | None
    rated: bool
    """As its organiser chose."""
    counts_for_ratings: bool
    """It is `rated` and public, and its rules allow rating."""
    club: str | None
    starts_at: Timestamp | None
    """When its first heat starts by itself."""
    next_heat_at: Timestamp | None
    players: list[str]
    """Those who are in it now."""
    heats: list[Heat]


class HeatTable(TypedDict):
    """`seats` have their totals after the last round that ended."""

    game: str
    status: Status
    round: int
    seats: list[Seat]


class Tournament(TournamentSummary):
    invite: str | None
    """Of a private one, for its people, by a token with `play`. It opens its tables too, and a
    removal replaces it."""
    may_organise: bool
    """You are its organiser, or an organiser of its club."""
    may_referee: bool
    """You may organise it, and do not play in it."""
    organiser_plays: bool
    """The organiser has been seated in a heat, and so is not its referee."""
    again: str | None
    """The id of the next, if it has been run again. Outside a club, `invite` opens that too."""
    tables: list[HeatTable]
    """Of the latest heat."""


class TournamentPage(Page):
    results: list[TournamentSummary]


class TournamentStanding(TypedDict):
    rank: int
    username: str
    automated: bool
    score: float
    points: int
    games: int
    left: bool
    """They have left the tournament, or been removed."""
    removed: bool
    """If so, they rank last."""


class TournamentStandings(TypedDict):
    results: list[TournamentStanding]


class StandingsFrame(TournamentStandings):
    type: Literal["standings"]


class WholeTournamentFrame(TypedDict):
    type: Literal["tournament"]
    tournament: Tournament


class HeatTableFrame(TypedDict):
    """It replaces the one of `tables` that has the same `game`."""

    type: Literal["table"]
    table: HeatTable


TournamentFrame = TypeAliasType(
    "TournamentFrame",
    Annotated[
        object,
        DescribedAs(StandingsFrame | WholeTournamentFrame | HeatTableFrame | ON_ANY_STREAM),
        Facts(description="What the server sends on `/tournaments/{id}/stream`."),
    ],
)
