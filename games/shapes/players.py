"""Profiles."""

from typing import Annotated

from annotated_types import Len
from typing_extensions import TypedDict

from accounts.shapes import User
from games.shapes.games import GameSummary
from games.shapes.ratings import Rating
from ligretto_site.core.shapes import Timestamp


class Statistics(TypedDict):
    """Of the public games that count, and had no handicap."""

    games: int
    wins: int
    rounds: int
    mean_points: float | None
    """A round."""
    ligrettos: int
    """Rounds that this player called."""
    cards_a_minute: float | None
    """Laid in the centre."""
    races_won: int
    races_lost: int
    median_reaction_ms: int | None
    """In their latest 20 rounds."""


class Profile(User):
    created_at: Timestamp
    statistics: Statistics
    rating: Rating | None
    recent_games: list[GameSummary]


class GameFigures(TypedDict):
    game: str
    created_at: Timestamp
    mean_points: float | None
    cards_a_minute: float | None


class OwnStatistics(TypedDict):
    statistics: Statistics
    latest_games: list[GameFigures]
    """Up to 200 of the games that count, newest first."""


# The first player's, and then the second's.
Both = Annotated[list[int], Len(2, 2)]


class Versus(TypedDict):
    """Over their games that count, and that you may see. Each pair has the first player's first."""

    games: int
    ahead: Both
    """In how many each finished above the other."""
    level: int
    points: Both
    races_won: Both
    """Against each other."""
