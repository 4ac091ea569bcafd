from typing import Annotated, Literal

from django.db.models import TextChoices
from typing_extensions import TypeAliasType, TypedDict

from games.shapes.notices import ON_ANY_STREAM
from games.shapes.options import Goal
from ligretto_site.core.shapes import DescribedAs, Facts, Page, Timestamp


class SheetStatus(TextChoices):
    OPEN = "open"
    FINISHED = "finished"


class SheetPlayer(TypedDict):
    player: int
    name: str
    username: str | None
    """Of a club's member. Null for anyone else."""
    left: bool
    total: int
    """Over the complete rounds."""
    round_wins: int


class SheetScore(TypedDict):
    player: int
    played: int
    stack_left: int
    points: int


class SheetRound(TypedDict):
    number: int
    scores: list[SheetScore]
    waiting_for: list[int]
    """The players whose score is missing. With none, the round is complete."""


class Sheet(TypedDict):
    """The score of a game that is played with real cards."""

    id: str
    version: int
    """It rises with each write, so that a late answer can be told from a newer frame."""
    name: str
    status: SheetStatus
    goal: Annotated[dict[str, int], DescribedAs(Goal)]
    club: str | None
    invite: str | None
    """The code to read and write it, for those who may do both."""
    watch: str
    """The code only to read it."""
    may_delete: bool
    created_at: Timestamp
    ended_at: Timestamp | None
    goal_met: bool
    winners: list[int]
    """Empty until it is finished."""
    again: str | None
    """The id of the sheet on which they played again, which the same `invite` opens."""
    players: list[SheetPlayer]
    rounds: list[SheetRound]


class SheetPage(Page):
    results: list[Sheet]


class WholeSheetFrame(TypedDict):
    type: Literal["sheet"]
    sheet: Sheet


SheetFrame = TypeAliasType(
    "SheetFrame",
    Annotated[
        object,
        DescribedAs(WholeSheetFrame | ON_ANY_STREAM),
        Facts(description="What the server sends on `/sheets/{id}/stream`."),
    ],
)
