"""Sitting down, starting, and getting up."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from accounts.problems import Blocked
from games.actions import handicaps, leaving, lobby
from games.actions.rematch import rematch
from games.api.access import GameAction, InviteQuery, game_response, viewer
from games.bots.levels import LEVELS
from games.engine.table import LARGEST_STACK, SMALLEST_STACK
from games.play.attendance import register
from games.problems import (
    AlreadyStarted,
    BotsNotAllowed,
    DealMismatch,
    GameFull,
    GameNotOver,
    GameOver,
    NotEnoughPlayers,
    NotHost,
    NotSeated,
    Removed,
    SeatChanged,
    TooManyGames,
)
from games.shapes import games as shapes
from ligretto_site.api.inputs import Body, Choice, Flag, Query, Text, Whole
from ligretto_site.api.schema import operation
from ligretto_site.core.problems import Forbidden, Maintenance

AS_HOST = [NotSeated, NotHost, AlreadyStarted, GameOver]


class Invitation(Body):
    invite = Text(max_length=100, required=False, allow_blank=True, allow_null=True)


class NewBot(Body):
    example = {"level": "medium"}

    level = Choice(list(LEVELS), default="medium")


def invite_sent(request: Request) -> str:
    """In the body, or else in the query."""
    return Invitation.read(request).get("invite") or viewer(request).invite


class Join(GameAction):
    @operation(
        "join_game",
        "Take a seat",
        (200, shapes.Game),
        body=Invitation,
        parameters=[InviteQuery],
        problems=[Blocked, BotsNotAllowed, Removed, GameFull, AlreadyStarted, GameOver],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Joining twice keeps one seat. A private game needs its `invite`, or an invitation."""
        invite = invite_sent(request)
        lobby.join(game_id, caller(request).pk, invite)
        return game_response(request, game_id)


class Start(GameAction):
    def prepare(self, request: Request) -> None:
        register.catch_up()

    @operation(
        "start_game",
        "Start the game",
        (200, shapes.Game),
        problems=[Maintenance, *AS_HOST, NotEnoughPlayers, DealMismatch],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """By the host, or by any player once the host has been disconnected for a minute."""
        lobby.start(game_id, caller(request).pk)
        return game_response(request, game_id)


class Leave(GameAction):
    @operation("leave_game", "Leave", (200, shapes.Game), problems=[NotSeated, GameOver])
    def post(self, request: Request, game_id: str) -> Response:
        """In the lobby, later seats move down. In play, the seat stays and is marked `left`."""
        leaving.leave(game_id, caller(request).pk)
        return game_response(request, game_id)


class Bots(GameAction):
    @operation(
        "add_bot", "Seat a bot", (201, shapes.Game), body=NewBot, problems=[*AS_HOST, GameFull]
    )
    def post(self, request: Request, game_id: str) -> Response:
        lobby.add_bot(game_id, caller(request).pk, **NewBot.read(request))
        return game_response(request, game_id, status=201)


class SeatQuery(Query):
    username = serializers.CharField(
        required=False, max_length=100, help_text="Whom you mean, since seats move down."
    )


class RemovalQuery(SeatQuery):
    absent = Flag(
        default=False,
        help_text="Only drop a seat that is absent. If it is not, the answer is `seat_changed`.",
    )


class Handicap(Body):
    example = {"stack_size": 6}

    stack_size = Whole(min_value=SMALLEST_STACK, max_value=LARGEST_STACK)


class OneSeat(GameAction):
    def prepare(self, request: Request) -> None:
        if request.method == "DELETE":
            register.catch_up()

    @operation(
        "set_handicap",
        "Set a seat's stack",
        (200, shapes.Game),
        body=Handicap,
        parameters=[SeatQuery],
        problems=[*AS_HOST, SeatChanged],
    )
    def patch(self, request: Request, game_id: str, seat: int) -> Response:
        """In the lobby, or between the rounds of a game that is not rated."""
        sent = {**Handicap.read(request), **SeatQuery.read(request)}
        handicaps.set_stack_size(game_id, caller(request).pk, seat, **sent)
        return game_response(request, game_id)

    @operation(
        "remove_seat",
        "Remove a player or bot, or drop an absent one",
        (200, shapes.Game),
        parameters=[RemovalQuery],
        problems=[*AS_HOST, Forbidden, SeatChanged],
    )
    def delete(self, request: Request, game_id: str, seat: int) -> Response:
        """The host removes them from a lobby, or from a private game in play, for good.

        The game then does not count. A member cannot be removed from a club's game in play.

        A player who is present may drop a seat that is `absent`, which is as if it had left.
        """
        lobby.remove_seat(game_id, caller(request).pk, seat, **RemovalQuery.read(request))
        return game_response(request, game_id)


class Rematch(GameAction):
    @operation(
        "ask_for_rematch",
        "Open the rematch, or take a seat in it",
        (200, shapes.Game),
        problems=[
            Maintenance,
            NotSeated,
            Blocked,
            Removed,
            GameNotOver,
            TooManyGames,
            GameFull,
            AlreadyStarted,
            GameOver,
        ],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """A game has one rematch, with the same rules and bots, to which its players are invited.

        The answer is that new game.
        """
        return game_response(request, rematch(game_id, caller(request).pk))
