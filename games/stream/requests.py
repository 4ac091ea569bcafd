"""A move or a ping sent on a socket, and its one answer."""

from django.utils import timezone

from games.engine.errors import as_whole
from games.engine.moves import Move
from games.play.reading import read_move
from games.shapes.frames import (
    LONGEST_ID,
    AcceptedFrame,
    MoveFrame,
    PingFrame,
    PongFrame,
    RefusedFrame,
    RequestId,
)
from ligretto_site.api.idempotency import read_key
from ligretto_site.core.json import Json, timestamp
from ligretto_site.core.problems import Problem, invalid

FIELDS = tuple(MoveFrame.__annotations__)


def parse_id(frame: Json) -> RequestId:
    sent = as_whole(frame.get("id"))
    if sent is None or type(sent) is int or (isinstance(sent, str) and len(sent) <= LONGEST_ID):
        return sent
    raise invalid("id", f"Send a whole number, or text of up to {LONGEST_ID} characters.")


def parse_request(frame: Json) -> tuple[int, Move, str | None]:
    """Parses a move's frame into its round number, move and idempotency key."""
    for name in frame:
        if name not in FIELDS:
            raise invalid(name, f"Unknown field. A frame takes: {', '.join(FIELDS)}.")
    round_number = as_whole(frame.get("round"))
    if type(round_number) is not int or round_number < 0:
        raise invalid("round", "Send the number of the move's round, as a number and not as text.")
    return round_number, read_move(frame.get("move")), read_key("key", frame.get("key"))


def is_ping(frame: Json) -> bool:
    kind = frame.get("type")
    return isinstance(kind, str) and kind.strip().lower() == "ping"


def pong(request_id: RequestId, ping: Json) -> PongFrame:
    for name in ping.keys() - PingFrame.__annotations__:
        raise invalid(name, "Unknown field. A ping takes: id, type.")
    return {"type": "pong", "id": request_id, "now": timestamp(timezone.now())}


def accepted(request_id: RequestId, seq: int) -> AcceptedFrame:
    return {"type": "accepted", "id": request_id, "seq": seq}


def refused(request_id: RequestId, problem: Problem, latest: int) -> RefusedFrame:
    return {
        "type": "refused",
        "id": request_id,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.detail,
        "seq": latest,
        **problem.particulars,
    }
