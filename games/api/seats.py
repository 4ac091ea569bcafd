"""Sitting down, and starting."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games.actions import lobby
from games.api.access import game_response, viewer
from ligretto_site.api.inputs import Body, Text
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View

AS_HOST = "not_found not_seated not_host already_started game_over"


class Invitation(Body):
    invite = Text(max_length=100, required=False, allow_blank=True, allow_null=True)


class Join(View):
    @operation(
        "join_game",
        "Take a seat",
        (200, "Game"),
        body=Invitation,
        problems="not_found game_full already_started game_over",
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Joining twice keeps one seat. A private game needs its `invite`."""
        invite = Invitation.read(request).get("invite") or viewer(request).invite
        lobby.join(game_id, caller(request).user_id, invite)
        return game_response(request, game_id)


class Start(View):
    @operation(
        "start_game",
        "Deal the first round",
        (200, "Game"),
        problems=f"{AS_HOST} not_enough_players deal_mismatch",
    )
    def post(self, request: Request, game_id: str) -> Response:
        Body.read(request)
        lobby.start(game_id, caller(request).user_id)
        return game_response(request, game_id)
