"""Aborting a round, and confirming its score."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games.actions import agreements
from games.api.access import game_response
from ligretto_site.api.inputs import Body
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View

IN_PLAY = "not_found not_seated round_over"


class AbortVote(View):
    @operation("vote_to_abort", "Vote to abort the round", (200, "Game"), problems=IN_PLAY)
    def post(self, request: Request, game_id: str, round_number: int) -> Response:
        """The round ends, and is scored, once every human still in the game has voted."""
        Body.read(request)
        agreements.vote_to_abort(game_id, caller(request).user_id, round_number)
        return game_response(request, game_id)

    @operation("withdraw_abort_vote", "Withdraw your vote", (200, "Game"), problems=IN_PLAY)
    def delete(self, request: Request, game_id: str, round_number: int) -> Response:
        agreements.withdraw_vote(game_id, caller(request).user_id, round_number)
        return game_response(request, game_id)


class Confirm(View):
    @operation(
        "confirm_score",
        "Confirm the round's score",
        (200, "Game"),
        problems="not_found not_seated round_not_over game_over",
    )
    def post(self, request: Request, game_id: str, round_number: int) -> Response:
        """The next round is dealt once everyone has. Repeating it is harmless."""
        Body.read(request)
        agreements.confirm_score(game_id, caller(request).user_id, round_number)
        return game_response(request, game_id)
