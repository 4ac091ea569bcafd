"""Sitting down, starting, and getting up."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games.actions import leaving, lobby
from games.actions.rematch import rematch
from games.api.access import game_response, viewer
from games.bots.levels import LEVELS
from ligretto_site.api.inputs import Body, Choice, Text
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View

AS_HOST = "not_found not_seated not_host already_started game_over"


class Invitation(Body):
    invite = Text(max_length=100, required=False, allow_blank=True, allow_null=True)


class NewBot(Body):
    level = Choice(list(LEVELS), default="medium")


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


class Leave(View):
    @operation("leave_game", "Leave", (200, "Game"), problems="not_found not_seated game_over")
    def post(self, request: Request, game_id: str) -> Response:
        """In the lobby, later seats move down. In play, the seat stays and is marked `left`."""
        Body.read(request)
        leaving.leave(game_id, caller(request).user_id)
        return game_response(request, game_id)


class Bots(View):
    @operation("add_bot", "Seat a bot", (201, "Game"), body=NewBot, problems=f"{AS_HOST} game_full")
    def post(self, request: Request, game_id: str) -> Response:
        lobby.add_bot(game_id, caller(request).user_id, **NewBot.read(request))
        return game_response(request, game_id, status=201)


class OneSeat(View):
    @operation(
        "remove_seat", "Remove a player or bot from the lobby", (200, "Game"), problems=AS_HOST
    )
    def delete(self, request: Request, game_id: str, seat: int) -> Response:
        lobby.remove_seat(game_id, caller(request).user_id, seat)
        return game_response(request, game_id)


class Rematch(View):
    @operation(
        "ask_for_rematch",
        "Open the rematch, or take a seat in it",
        (200, "Game"),
        problems="not_found not_seated game_not_over game_full already_started game_over",
    )
    def post(self, request: Request, game_id: str) -> Response:
        """A game has one rematch, with the same rules and bots. The answer is that new game."""
        Body.read(request)
        return game_response(request, rematch(game_id, caller(request).user_id))
