"""Aborting a round, and confirming its score."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games.actions import agreements
from games.api.access import GameAction, game_response
from games.problems import BY_THE_RULES, GameOver, NotSeated, RoundNotOver
from games.shapes import games as shapes
from ligretto_site.api.inputs import Body
from ligretto_site.api.schema import operation
from ligretto_site.core.problems import NotFound, Problem

IN_PLAY: list[type[Problem]] = [NotFound, NotSeated, BY_THE_RULES["round_over"]]


class AbortVote(GameAction):
    @operation("vote_to_abort", "Vote to abort the round", (200, shapes.Game), problems=IN_PLAY)
    def post(self, request: Request, game_id: str, round_number: int) -> Response:
        """The round ends, and is scored, once every human still in the game has voted."""
        Body.read(request)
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
        problems=[NotFound, NotSeated, RoundNotOver, GameOver],
    )
    def post(self, request: Request, game_id: str, round_number: int) -> Response:
        """The next round is dealt once everyone has. Repeating it is harmless."""
        Body.read(request)
        agreements.confirm_score(game_id, caller(request).pk, round_number)
        return game_response(request, game_id)
