"""A game's events. A class here, and a `game.append` of it, are all that a new one needs."""

from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, NotRequired

from typing_extensions import ReadOnly, TypeAliasType, TypedDict

from games.engine.shuffle import Hash
from games.engine.view import CardsView, PileView, ResultView
from games.shapes.games import Clock, Seating, Status
from games.shapes.moves import MadeMove
from games.shapes.options import Rules
from ligretto_site.core.shapes import DescribedAs, Facts, Page, Timestamp


class Stamp(TypedDict):
    seq: int
    at: Timestamp


class EventBase(Stamp):
    type: ReadOnly[str]
    clock: NotRequired[Clock | None]
    """Only if it has changed."""


class GameCreatedEvent(EventBase, Seating):
    type: Literal["game_created"]


class PlayerJoinedEvent(EventBase, Seating):
    type: Literal["player_joined"]
    seat: int


class PlayerLeftEvent(EventBase, Seating):
    """In the lobby, later seats move down."""

    type: Literal["player_left"]
    seat: int
    round: NotRequired[int]
    """The latest round, once there is one."""
    removed: NotRequired[bool]
    """True if the host, a tournament's referee or staff removed them."""
    absent: NotRequired[bool]
    """True if they lost the seat for not playing."""


class PlayerInvitedEvent(EventBase):
    """Also when someone who is invited changes their name."""

    type: Literal["player_invited"]
    invited: list[str]
    """All who are invited now."""


class InvitationClosedEvent(EventBase):
    """It was taken up, declined or withdrawn, or the game is starting or ending."""

    type: Literal["invitation_closed"]
    invited: list[str]
    """All who are still invited."""


class PlayerRenamedEvent(EventBase, Seating):
    """A player's account has changed: its name, who holds it, or whether it is a bot's."""

    type: Literal["player_renamed"]
    seat: int


class GameRenamedEvent(EventBase):
    """By its host. Staff, or the erasure of the account that gave the name, make it empty."""

    type: Literal["game_renamed"]
    name: str


class Terms(TypedDict):
    preset: str
    rules: Rules
    pauses: int


class GameChangedEvent(EventBase, Terms):
    """The host has changed the lobby's terms, or made it casual."""

    type: Literal["game_changed"]


class HandicapSetEvent(EventBase, Seating):
    """The host has changed a seat's `stack_size`."""

    type: Literal["handicap_set"]
    seat: int


class RoundStartingEvent(EventBase):
    """The deal follows at `deal_at`. If the server is down then, the countdown begins again."""

    type: Literal["round_starting"]
    round: int
    deal_at: Timestamp


class CountdownStoppedEvent(EventBase):
    """No deal follows: too few players are left, or the game is being ended."""

    type: Literal["countdown_stopped"]


class RoundStartedEvent(EventBase, Seating):
    type: Literal["round_started"]
    round: int
    commitment: Hash
    cards: list[CardsView]


_A_MOVE = {
    "seq": 19,
    "type": "move",
    "at": "2026-01-31T18:04:05.120000Z",
    "round": 1,
    "seat": 0,
    "move": {"type": "play", "card": "R2", "pile": 0},
    "cards": {
        "seat": 0,
        "row": [["G2"], [], ["B7"]],
        "stack_top": "R9",
        "stack_count": 9,
        "discard_top": "B1",
        "discard_count": 3,
        "hand_count": 24,
        "played": 2,
        "owes_turn_over": None,
    },
    "pile": {"pile": 0, "top": "R2", "turned": False},
}


@Facts(examples=[_A_MOVE])
class MoveEvent(EventBase):
    """`cards` is the seat's afterwards, and `pile` the pile that changed."""

    type: Literal["move"]
    round: int
    seat: int
    move: MadeMove
    cards: CardsView
    pile: PileView | None


class AbortVotedEvent(EventBase):
    type: Literal["abort_voted"]
    round: int
    seat: int


class AbortVoteWithdrawnEvent(EventBase):
    type: Literal["abort_vote_withdrawn"]
    round: int
    seat: int


class PauseStartedEvent(EventBase):
    """Play goes on at `until`, unless a player ends the pause sooner."""

    type: Literal["pause_started"]
    seat: int
    until: Timestamp


class PauseEndingEvent(EventBase):
    type: Literal["pause_ending"]
    until: Timestamp


class PauseEndedEvent(EventBase):
    """Also just before a round that ends during a pause."""

    type: Literal["pause_ended"]


class RoundEndedEvent(EventBase, Seating):
    type: Literal["round_ended"]
    round: int
    result: ResultView


class ScoreConfirmedEvent(EventBase):
    type: Literal["score_confirmed"]
    round: int
    seat: int


class ClockExtendedEvent(EventBase):
    """The clock ran out while nobody could move."""

    type: Literal["clock_extended"]


class GameEndedEvent(EventBase):
    type: Literal["game_ended"]
    status: Status
    winners: list[int]


class RematchOpenedEvent(EventBase):
    type: Literal["rematch_opened"]
    game: str


class MessageEvent(EventBase):
    type: Literal["message"]
    seat: int
    username: str
    text: str
    hidden: NotRequired[bool]
    """If so, `text` is empty. It was taken down, or you may not read it."""


class MessageHiddenEvent(EventBase):
    type: Literal["message_hidden"]
    message: int
    """The seq of the message."""


class UnrecordedEvent(EventBase):
    """In an imported game, it stands for what a record leaves out, such as a vote or a message."""

    type: Literal["unrecorded"]


ANY_EVENT: Any = reduce(
    or_, [each for name, each in dict(vars()).items() if name.endswith("Event")]
)

Event = TypeAliasType(
    "Event",
    Annotated[
        EventBase,
        DescribedAs(ANY_EVENT),
        Facts(
            description="Where an event has `seats`, `host` or `clock`, it replaces the game's. "
            "Ignore types that you don't know.",
            mayGrow=["seq", "at"],
        ),
    ],
)


class EventList(TypedDict):
    events: list[Event]
    seq: int
    """The game's latest."""


class MovePage(Page):
    results: list[MoveEvent]


class MessagePage(Page):
    results: list[MessageEvent]
