"""What a player is told, and what the lobby's stream sends."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from games.shapes.frames import HeartbeatFrame, PongFrame, RefusedFrame
from games.shapes.games import GameSummary
from ligretto_site.core.shapes import DescribedAs, Facts, Timestamp
from ligretto_site.core.site_shapes import SiteFrame


@Facts(
    examples=[
        {
            "seq": 4,
            "type": "invited",
            "at": "2026-01-31T18:04:05.120000Z",
            "game": "q3VnT0c8LkZp1XyA",
        }
    ]
)
class Notice(TypedDict):
    seq: int
    type: str
    """`invited`, `invitation_closed`, `matched`, `game_starting`, `game_started`, `game_ended`,
    `removed`, `seat_lost`, `heat_started`, `heat_ended`, `renamed`, `club_game_opened`,
    `club_game_ended`, `club_game_struck`, `club_tournament_opened`, `club_name_erased`,
    `club_sheet_opened`, `club_sheet_ended`, `club_sheet_reopened` or `club_sheet_deleted`. Ignore
    types that you don't know."""
    at: Timestamp
    game: NotRequired[str]
    """A game's id."""
    tournament: NotRequired[str]
    """A tournament's id, if it is about one or about one of its tables."""
    club: NotRequired[str]
    """A club's id, with the notices whose type begins so, and with a removal from that club."""
    sheet: NotRequired[str]
    """A score sheet's id."""
    counts: NotRequired[bool]
    """With `club_game_struck`: false if it was struck, and true if it was put back."""
    heat: NotRequired[int]
    """With `heat_ended`."""


class NoticeList(TypedDict):
    events: list[Notice]
    seq: int
    """Your latest."""


class LobbySnapshotFrame(TypedDict):
    type: Literal["snapshot"]
    games: list[GameSummary]


class GameListedFrame(TypedDict):
    """It has opened, or has changed."""

    type: Literal["game_listed"]
    game: GameSummary


class GameUnlistedFrame(TypedDict):
    type: Literal["game_unlisted"]
    id: str


class ClubChangedFrame(TypedDict):
    """On a club's stream, among the lobby's frames: its name, rules, members or seasons changed."""

    type: Literal["club_changed"]


ON_ANY_STREAM = HeartbeatFrame | PongFrame | RefusedFrame | SiteFrame

PlayerFrame = TypeAliasType(
    "PlayerFrame",
    Annotated[
        object,
        DescribedAs(Notice | ON_ANY_STREAM),
        Facts(description="What the server sends on `/api/v1/me/stream`."),
    ],
)
LobbyFrame = TypeAliasType(
    "LobbyFrame",
    Annotated[
        object,
        DescribedAs(LobbySnapshotFrame | GameListedFrame | GameUnlistedFrame | ON_ANY_STREAM),
        Facts(description="What the server sends on `/lobby/stream` and `/clubs/{id}/stream`."),
    ],
)
