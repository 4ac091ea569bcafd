"""Who is opening a socket, and where a game's stream begins."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from rest_framework import serializers

from accounts import scopes, tokens
from accounts.models import Token
from games import queries
from games.play import attendance
from games.queries import Access, Viewer
from games.shapes.games import Game, Status
from ligretto_site.api.inputs import Flag, Query
from ligretto_site.core.asgi import Scope
from ligretto_site.core.json import Json
from ligretto_site.core.problems import invalid
from ligretto_site.realtime.sockets import check_host_and_origin

SUBPROTOCOL = "ligretto.v1"
HIGHEST_SEQ = 2**31 - 1


class Caller(NamedTuple):
    token: Token | None
    query: Json

    @property
    def token_digest(self) -> str | None:
        return self.token.digest if self.token else None

    @property
    def user_id(self) -> int | None:
        return self.token.user_id if self.token else None

    @property
    def viewer(self) -> Viewer:
        return Viewer.with_token(self.token, self.query.get("invite", ""))


def identify(scope: Scope, expected: type[Query]) -> Caller:
    check_host_and_origin(scope)
    parameters = parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)
    query = expected.read_parameters(dict(parameters))
    if (sent := _token(scope)) is None:
        return Caller(None, query)
    token = tokens.authenticate(tokens.digest_of(sent))
    scopes.check(token.scopes, "read", "play")
    return Caller(token, query)


def _token(scope: Scope) -> str | None:
    if header := dict(scope["headers"]).get(b"authorization"):
        return tokens.from_header(header.decode("latin-1"))
    for offered in scope.get("subprotocols", ()):
        if offered.startswith("bearer."):
            return str(offered.removeprefix("bearer."))
    return None


class AnyStreamQuery(Query):
    site = Flag(default=False)
    invite = serializers.CharField(default="", allow_blank=True)


class AfterQuery(AnyStreamQuery):
    after = serializers.IntegerField(min_value=0, max_value=HIGHEST_SEQ, required=False)


class StreamQuery(AfterQuery):
    presence = Flag(default=False)


class Admission(NamedTuple):
    viewer: Viewer
    access: Access
    cursor: int
    snapshot: Game | None
    wants_presence: bool
    is_levelled: bool


def admit(game_id: str, caller: Caller) -> Admission:
    query, viewer = caller.query, caller.viewer
    game, seats, access = queries.look_at(game_id, viewer)
    if query.get("after", 0) > game.seq:
        raise invalid("after", f"This game's latest event is {game.seq}. Read the game afresh.")
    if viewer.user_id and game.round_number and access.has_seat:
        attendance.welcome_back(game_id, viewer.user_id)
    return Admission(
        viewer,
        access,
        query.get("after", game.seq),
        None if "after" in query else queries.game_for(game, seats, access),
        query["presence"],
        # A lobby's rules can still change.
        is_levelled=game.status == Status.LOBBY or (game.rules.level_ms > 0 and not game.is_over),
    )
