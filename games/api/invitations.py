"""Inviting a player to a lobby."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from accounts.problems import Blocked
from games.actions import invitations
from games.api.access import GameAction, game_response
from games.api.seats import AS_HOST
from games.problems import BotsNotAllowed, GameFull, NotHost, NotSeated
from games.shapes import games as shapes
from ligretto_site.api.inputs import Body, Text
from ligretto_site.api.schema import operation


class NewInvitation(Body):
    example = {"username": "bo"}

    username = Text(max_length=100)


class Invitations(GameAction):
    @operation(
        "invite_player",
        "Invite a player",
        (201, shapes.Game),
        body=NewInvitation,
        problems=[*AS_HOST, Blocked, BotsNotAllowed, GameFull],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """It holds a seat, and lets them see and join a private game with no code."""
        invitations.invite(game_id, caller(request).pk, **NewInvitation.read(request))
        return game_response(request, game_id, status=201)


class OneInvitation(GameAction):
    @operation(
        "close_invitation",
        "Withdraw or decline an invitation",
        (200, shapes.Game),
        problems=[NotSeated, NotHost],
    )
    def delete(self, request: Request, game_id: str, username: str) -> Response:
        invitations.withdraw(game_id, caller(request).pk, username)
        return game_response(request, game_id)
