"""Who is opening a socket, and where its stream begins."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from rest_framework import serializers

from accounts import tokens
from accounts.tokens import Caller
from games import queries
from games.public import game_json
from games.queries import Viewer
from ligretto_site.api.inputs import Query
from ligretto_site.api.json import Json
from ligretto_site.handler import Scope
from ligretto_site.problems import invalid
from ligretto_site.sockets import check_host_and_origin

SUBPROTOCOL = "ligretto.v1"
HIGHEST_SEQ = 2**31 - 1


class StreamQuery(Query):
    after = serializers.IntegerField(min_value=0, max_value=HIGHEST_SEQ, required=False)
    invite = serializers.CharField(default="", allow_blank=True)


class Admission(NamedTuple):
    caller: Caller | None
    viewer: Viewer
    latest: int
    cursor: int
    snapshot: Json | None
    needs_seat: bool


def admit(game_id: str, scope: Scope) -> Admission:
    check_host_and_origin(scope)
    parameters = parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)
    query = StreamQuery.read_parameters(dict(parameters))
    token = _token(scope)
    caller = None if token is None else tokens.authenticate(token)
    viewer = Viewer(caller.user_id if caller else None, query["invite"])
    game, seats = queries.visible_game_and_seats(game_id, viewer)
    if query.get("after", 0) > game.seq:
        raise invalid("after", f"This game's latest event is {game.seq}. Read the game afresh.")
    snapshot = None if "after" in query else game_json(game, seats, viewer.user_id)
    needs_seat = not queries.is_open_to(game, viewer.invite)
    return Admission(caller, viewer, game.seq, query.get("after", game.seq), snapshot, needs_seat)


def _token(scope: Scope) -> str | None:
    if header := dict(scope["headers"]).get(b"authorization"):
        return tokens.from_header(header.decode("latin-1"))
    for offered in scope["subprotocols"]:
        if offered.startswith("bearer."):
            return str(offered.removeprefix("bearer."))
    return None
