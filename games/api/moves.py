"""Making a move, and reading those made."""

from typing import Any

import orjson
from django.http import HttpResponse
from rest_framework.request import Request

from accounts import scopes, tokens
from accounts.api.authentication import BearerCheckedLater, SendsAToken, digest_sent
from accounts.api.permissions import MayWatch
from games import queries
from games.api.access import InviteQuery, viewer
from games.play import door
from games.play.reading import read_move
from games.play.turns import ClientMove
from games.problems import BY_THE_RULES, NotSeated, Paused
from games.queries.public import move_json
from games.shapes.events import MoveEvent, MovePage
from games.shapes.moves import Move
from ligretto_site.api.idempotency import key_sent
from ligretto_site.api.media import json_response
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation
from ligretto_site.api.short_path import WaitingView
from ligretto_site.core import threads


class Moves(WaitingView):
    def get_authenticators(self) -> Any:
        return [BearerCheckedLater()] if self._is_a_move else super().get_authenticators()

    def get_permissions(self) -> Any:
        return [SendsAToken() if self._is_a_move else MayWatch()]

    async def check(self, request: Request) -> None:
        """The desk checks the token: waiting for that here would let a later move overtake."""
        if self.throttle_classes:  # a throttle may read the database
            await super().check(request)
        else:
            self.initial(request, **self.kwargs)

    @property
    def _is_a_move(self) -> bool:
        return self.request is not None and self.request.method == "POST"

    @operation(
        "make_move",
        "Make a move",
        (201, MoveEvent),
        body=Move,
        example={"type": "flip"},
        problems=[NotSeated, Paused, *BY_THE_RULES.values()],
    )
    async def post(self, request: Request, game_id: str, round_number: int) -> HttpResponse:
        """It is committed before it is answered. A refused move changes nothing."""
        digest = digest_sent(request) or ""
        try:
            move = read_move(request.data)
            key = key_sent(request)
        except Exception:
            # What is wrong with the token is told first.
            token = await threads.requests.run(tokens.authenticate, digest)
            scopes.check(token.scopes, "play")
            raise
        event = await door.enter(game_id, ClientMove(digest, round_number, move, key))
        return json_response(orjson.dumps(event), status=201)

    @operation(
        "list_moves",
        "Read a round's moves, oldest first",
        (200, MovePage),
        parameters=[PageQuery, InviteQuery],
    )
    def get(self, request: Request, game_id: str, round_number: int) -> HttpResponse:
        round = queries.round_of(queries.visible_game(game_id, viewer(request)), round_number)
        return self.page(queries.moves_of(round), move_json)
