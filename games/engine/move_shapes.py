"""Each move as JSON: as a client asks for it, and as it was made, with its blanks filled in."""

from typing import Annotated, Literal, NotRequired

from annotated_types import Ge, Interval
from typing_extensions import TypedDict

from games.engine.cards import Card

# Far past any table: a place that this table lacks is a misfit, for the rules to judge.
HIGHEST_PLACE = 999

Place = Annotated[int, Interval(ge=0, le=HIGHEST_PLACE)]


class Play(TypedDict):
    """Lay a card in the centre. With no `pile`, on the lowest position that fits."""

    type: Literal["play"]
    card: Card
    pile: NotRequired[Place | None]


class Refill(TypedDict):
    """Move the stack's top to an empty row slot. With no `slot`, the lowest."""

    type: Literal["refill"]
    card: NotRequired[Card]
    """If given, it must be the stack's top."""
    slot: NotRequired[Place | None]


class Build(TypedDict):
    """Lay a card on a row card that is one higher and of another colour."""

    type: Literal["build"]
    card: Card
    slot: Place


class Flip(TypedDict):
    """Turn cards from the hand onto the discard."""

    type: Literal["flip"]


class Reveal(TypedDict):
    """Turn the stack's top face up."""

    type: Literal["reveal"]


class TurnOver(TypedDict):
    """Turn over the pile that you have just finished."""

    type: Literal["turn_over"]
    pile: NotRequired[Place | None]
    """If given, it must be that pile."""


class Call(TypedDict):
    """Call Ligretto, which ends the round."""

    type: Literal["call"]


class MadePlay(TypedDict):
    type: Literal["play"]
    card: Card
    pile: Annotated[int, Ge(0)]


class MadeRefill(TypedDict):
    type: Literal["refill"]
    card: Card
    slot: Annotated[int, Ge(0)]


class MadeTurnOver(TypedDict):
    type: Literal["turn_over"]
    pile: Annotated[int, Ge(0)]


Asked = Play | Refill | Build | Flip | Reveal | TurnOver | Call
Made = MadePlay | MadeRefill | Build | Flip | Reveal | MadeTurnOver | Call
