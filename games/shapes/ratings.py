"""Ratings, and what each game did to them."""

from typing import Literal

from typing_extensions import TypedDict

from ligretto_site.core.shapes import Page, Timestamp

Because = Literal[
    "casual",
    "private",
    "set_deals",
    "rules",
    "bots",
    "guests",
    "no_play",
    "cancelled",
    "repeat",
    "voided",
]


class Rating(TypedDict):
    """By openskill. `rating` is `mu` less three `sigma`, and starts at 0."""

    rating: float
    mu: float
    sigma: float
    games: int
    """Rated games."""
    provisional: bool
    """Until its games span three days and five different opponents."""


class RatedPlayer(Rating):
    username: str
    automated: bool


class Leaderboard(Page):
    results: list[RatedPlayer]


class SeatChange(TypedDict):
    seat: int
    before: float
    after: float


class GameRating(TypedDict):
    """Whether a game is rated, by what applies so far."""

    rated: bool
    because: Because | None
    """Why it is not."""
    changes: list[SeatChange]
    """Once it has finished. A seat that is passed over has none."""


class RatingChange(TypedDict):
    game: str
    at: Timestamp
    before: float
    after: float


class RatingChangePage(Page):
    results: list[RatingChange]
