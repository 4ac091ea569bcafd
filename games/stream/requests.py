"""A move sent on a socket, and its one answer."""

from games.actions.moves import parse_key
from games.engine.errors import Malformed
from games.engine.moves import Move, parse_move
from ligretto_site.api.json import Json
from ligretto_site.problems import Problem, invalid

FIELDS = ("id", "round", "move", "key")
LONGEST_ID = 100
RequestId = str | int | None


def parse_id(frame: Json) -> RequestId:
    sent = frame.get("id")
    if sent is None or type(sent) is int or (isinstance(sent, str) and len(sent) <= LONGEST_ID):
        return sent
    raise invalid("id", f"Send a whole number, or text of up to {LONGEST_ID} characters.")


def parse_request(frame: Json) -> tuple[int, Move, str | None]:
    """The round, the move and the key."""
    for name in frame:
        if name not in FIELDS:
            raise invalid(name, f"Unknown field. A frame takes: {', '.join(FIELDS)}.")
    round_number = frame.get("round")
    if type(round_number) is not int or round_number < 0:
        raise invalid("round", "Send the number of the round that the move is for.")
    try:
        move = parse_move(frame.get("move"))
    except Malformed as error:
        raise invalid(error.field, error.advice) from None
    return round_number, move, parse_key("key", frame.get("key"))


def accepted(request_id: RequestId, seq: int) -> Json:
    return {"type": "accepted", "id": request_id, "seq": seq}


def refused(request_id: RequestId, problem: Problem, latest: int) -> Json:
    answer = {"type": "refused", "id": request_id, "code": problem.code, "detail": problem.detail}
    return {**answer, "seq": latest, **problem.extra}
