"""Pausing or aborting a round, and confirming its score."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games.actions import agreements, pauses
from games.api.access import GameAction, game_response
from games.problems import BY_THE_RULES, GameOver, NoPausesLeft, NotSeated, RoundNotOver
from games.shapes import games as shapes
from ligretto_site.api.schema import operation
from ligretto_site.core.problems import Problem

IN_PLAY: list[type[Problem]] = [NotSeated, BY_THE_RULES["round_over"]]


class Pause(GameAction):
    @operation(
        "pause",
        "Pause the round",
        (200, shapes.Game),
        problems=[*IN_PLAY, BY_THE_RULES["not_in_rules"], NoPausesLeft],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """For 10 minutes at most. It is harmless during a pause."""
        pauses.start(game_id, caller(request).pk)
        return game_response(request, game_id)

    @operation(
        "resume",
        "End the pause",
        (200, shapes.Game),
        problems=[NotSeated, BY_THE_RULES["not_in_rules"]],
    )
    def delete(self, request: Request, game_id: str) -> Response:
        """By any player. Play goes on in 3 seconds. Repeating it is harmless."""
        pauses.resume(game_id, caller(request).pk)
        return game_response(request, game_id)


class AbortVote(GameAction):
    @operation("vote_to_abort", "Vote to abort the round", (200, shapes.Game), problems=IN_PLAY)
    def post(self, request: Request, game_id: str, round_number: int) -> Response:
        """The round ends, and is scored, once every human still in the game has voted."""
        agreements.vote_to_abort(game_id, caller(request).pk, round_number)
        return game_response(request, game_id)

    @operation("withdraw_abort_vote", "Withdraw your vote", (200, shapes.Game), problems=IN_PLAY)
    def delete(self, request: Request, game_id: str, round_number: int) -> Response:
        agreements.withdraw_vote(game_id, caller(request).pk, round_number)
        return game_response(request, game_id)


class Confirm(GameAction):
    @operation(
        "confirm_score",
        "Confirm the round's score",
        (200, shapes.Game),
        problems=[NotSeated, RoundNotOver, GameOver],
    )
    def post(self, request: Request, game_id: str, round_number: int) -> Response:
        """The next round is dealt once everyone has. Repeating it is harmless."""
        agreements.confirm_score(game_id, caller(request).pk, round_number)
        return game_response(request, game_id)
