from django.db.models import TextChoices
from typing_extensions import TypedDict

from games.shapes.options import Rules
from ligretto_site.core.shapes import Page, Timestamp


class ClubRole(TextChoices):
    ORGANISER = "organiser"
    MEMBER = "member"


class Club(TypedDict):
    id: str
    name: str
    invite: str | None
    """For its members, by a token with `account`. A removal replaces it."""
    preset: str
    rules: Rules
    """Its house rules."""
    role: ClubRole | None
    """Yours."""


class ClubPage(Page):
    results: list[Club]


class ClubMember(TypedDict):
    username: str
    role: ClubRole


class ClubMemberPage(Page):
    results: list[ClubMember]


class Season(TypedDict):
    number: int
    name: str
    named: bool
    """Someone chose its `name`. If not, a client may call it in its own words."""
    began_at: Timestamp
    ended_at: Timestamp | None


class SeasonPage(Page):
    results: list[Season]


class ClubStanding(TypedDict):
    rank: int
    username: str
    automated: bool
    score: float
    points: int
    games: int
    wins: int
    """Games in which no member finished above them."""
    left: bool
    """They are no longer a member."""


class ClubStandings(TypedDict):
    results: list[ClubStanding]
