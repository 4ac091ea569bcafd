from typing import Literal

from django.db.models import TextChoices
from typing_extensions import TypedDict

from games.shapes.options import Rules
from ligretto_site.core.shapes import Page, Timestamp


class ClubRole(TextChoices):
    ORGANISER = "organiser"
    MEMBER = "member"


Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


class Evening(TypedDict):
    """A club's weekly evening. It keeps to the local time across summer time."""

    day: Weekday
    time: str
    """Such as `20:00`."""
    time_zone: str
    """Such as `Europe/Berlin`."""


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
    evening: Evening | None
    next_evening: Timestamp | None
    claims: str | None
    """If the `invite` that you sent is a `claim`: the member whose row you would take over."""


class ClubPage(Page):
    results: list[Club]


class ClubMember(TypedDict):
    username: str
    role: ClubRole
    stack_size: int
    """The handicap with which they sit down in the club's games."""
    has_device: bool
    """False for a member whom an organiser added by name, until someone claims the row."""
    claim: str | None
    """For organisers, by a token with `account`. Whoever joins with it takes over this row."""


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
