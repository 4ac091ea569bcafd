"""What a round's moves show about its players."""

from typing_extensions import TypedDict

from games.engine.cards import Card
from games.engine.chances import Because


class Race(TypedDict):
    """The loser's play of `card` was too late."""

    card: Card
    pile: int
    winner: int
    loser: int
    seq: int
    """The winning move's."""
    margin_ms: int


class MissedChance(TypedDict):
    """A card fitted in the centre, and was not played."""

    seat: int
    card: Card
    from_seq: int
    to_seq: int
    ms: int
    because: Because


class SeatReview(TypedDict):
    seat: int
    taken: int
    missed: int
    median_reaction_ms: int | None
    """Of the chances that it took."""
    races_won: int
    races_lost: int


class GameReview(TypedDict):
    seats: list[SeatReview]


class RoundReview(GameReview):
    races: list[Race]
    missed: list[MissedChance]
