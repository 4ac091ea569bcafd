"""What the views of a game share."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import viewer_id
from games import queries
from games.public import game_json
from games.queries import Viewer
from ligretto_site.api.inputs import Query


class InviteQuery(Query):
    invite = serializers.CharField(
        required=False, allow_blank=True, help_text="To watch a private game."
    )


def viewer(request: Request) -> Viewer:
    return Viewer(viewer_id(request), request.query_params.get("invite", ""))


def game_response(request: Request, game_id: str, status: int = 200) -> Response:
    """The game, after an action that has already checked who may see it."""
    return Response(game_json(*queries.game_and_seats(game_id), viewer_id(request)), status=status)
