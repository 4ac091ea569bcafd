"""What is sent each way on a game's WebSocket, besides its events."""

from typing import Annotated, Literal, NotRequired

from annotated_types import Ge, Len, MaxLen
from typing_extensions import TypeAliasType, TypedDict

from games.shapes.events import ANY_EVENT
from games.shapes.games import Game
from games.shapes.moves import Move
from games.shapes.presence import Presence
from ligretto_site.api.idempotency import LONGEST_KEY
from ligretto_site.core.problems import FieldCodes, FieldErrors, ProblemCode
from ligretto_site.core.shapes import DescribedAs, Facts, Timestamp
from ligretto_site.core.site_shapes import SiteFrame

LONGEST_ID = 100

RequestId = Annotated[str, MaxLen(LONGEST_ID)] | int | None


@Facts(additionalProperties=False, examples=[{"id": "m1", "round": 1, "move": {"type": "flip"}}])
class MoveFrame(TypedDict):
    """What a client sends on `/api/v1/games/{game_id}/stream`."""

    id: NotRequired[RequestId]
    """Comes back in the answer."""
    round: Annotated[int, Ge(0)]
    move: Move
    key: NotRequired[Annotated[str, Len(1, LONGEST_KEY)] | None]
    """An idempotency key."""


@Facts(additionalProperties=False, examples=[{"id": "p", "type": "ping"}])
class PingFrame(TypedDict):
    """A client may send this too, to learn its round trip and the server's time."""

    id: NotRequired[RequestId]
    type: Literal["ping"]


class PongFrame(TypedDict):
    type: Literal["pong"]
    id: RequestId
    now: Timestamp


class PresenceFrame(Presence):
    """Only on a stream opened with `?presence=true`."""

    type: Literal["presence"]


class SnapshotFrame(TypedDict):
    type: Literal["snapshot"]
    game: Game


class HeartbeatFrame(TypedDict):
    type: Literal["heartbeat"]
    seq: int


class AcceptedFrame(TypedDict):
    type: Literal["accepted"]
    id: RequestId
    seq: int


class RefusedFrame(TypedDict):
    type: Literal["refused"]
    id: RequestId
    status: int
    """What REST would have answered."""
    code: ProblemCode
    detail: str
    seq: int
    by: NotRequired[int]
    margin_ms: NotRequired[int]
    errors: NotRequired[FieldErrors]
    codes: NotRequired[FieldCodes]
    limit: NotRequired[str]
    retry_after: NotRequired[int]


NotAnEvent = (
    SnapshotFrame
    | HeartbeatFrame
    | AcceptedFrame
    | RefusedFrame
    | PongFrame
    | PresenceFrame
    | SiteFrame
)

ServerFrame = TypeAliasType(
    "ServerFrame",
    Annotated[
        object,
        DescribedAs(NotAnEvent | ANY_EVENT),
        Facts(description="What the server sends on `/api/v1/games/{game_id}/stream`.", mayGrow=[]),
    ],
)
