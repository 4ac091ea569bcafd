"""Making a move, and reading those made."""

from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games import queries
from games.actions.moves import LONGEST_KEY, Attempt, make_move, parse_key
from games.api.access import InviteQuery, viewer
from games.engine.errors import REFUSALS, Malformed
from games.engine.moves import parse_move
from games.public import event_json
from games.stream.desk import desk
from ligretto_site.api.json import Json
from ligretto_site.api.later import Later, can_wait
from ligretto_site.api.paging import PageQuery, page
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.problems import invalid

KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY},
    OpenApiParameter.HEADER,
    description="The move is made at most once; a repeat gets the first answer again.",
)


class Moves(View):
    @operation(
        "make_move",
        "Make a move",
        (201, "MoveEvent"),
        body="Move",
        parameters=[KEY],
        problems=f"not_found not_seated idempotency_key_reused {' '.join(REFUSALS)}",
    )
    def post(self, request: Request, game_id: str, round_number: int) -> HttpResponseBase:
        """It is committed before it is answered. A refused move changes nothing."""
        # The engine reads the move, as it does for sockets and records.
        try:
            move = parse_move(request.data)
        except Malformed as error:
            raise invalid(error.field, error.advice) from None
        key = parse_key(KEY.name, request.META.get("HTTP_IDEMPOTENCY_KEY"))
        seat = queries.seat_for_moves(game_id, caller(request).user_id)
        attempt = Attempt(seat, round_number, move, key)
        if not can_wait(request):
            return Response(make_move(game_id, attempt), status=201)

        async def at_the_desk() -> Json:
            return event_json(await desk.submit(game_id, attempt), {})

        return Later(at_the_desk, status=201)

    @operation(
        "list_moves",
        "Read a round's moves, oldest first",
        (200, "MovePage"),
        parameters=[PageQuery, InviteQuery],
        problems="not_found",
    )
    def get(self, request: Request, game_id: str, round_number: int) -> Response:
        round = queries.round_of(queries.visible_game(game_id, viewer(request)), round_number)
        return page(request, queries.moves_of(round), ("seq",), lambda move: event_json(move, {}))
