"""The score sheet and the record."""

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from games import queries
from games.api.access import InviteQuery, viewer
from games.history.record import record_file
from games.public import round_json
from ligretto_site.api.json import download
from ligretto_site.api.paging import PageQuery, page
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View


class Rounds(View):
    @operation(
        "list_rounds",
        "Read the score sheet, oldest round first",
        (200, "RoundPage"),
        parameters=[PageQuery, InviteQuery],
        problems="not_found",
    )
    def get(self, request: Request, game_id: str) -> Response:
        game = queries.visible_game(game_id, viewer(request))
        return page(request, game.rounds.all(), ("number",), round_json)


class OneRound(View):
    @operation(
        "get_round", "Read a round", (200, "Round"), parameters=[InviteQuery], problems="not_found"
    )
    def get(self, request: Request, game_id: str, round_number: int) -> Response:
        game = queries.visible_game(game_id, viewer(request))
        return Response(round_json(queries.round_of(game, round_number)))


class Record(View):
    @operation(
        "get_record",
        "Download the ended rounds, whole",
        (200, "Record"),
        parameters=[InviteQuery],
        problems="not_found",
    )
    def get(self, request: Request, game_id: str) -> HttpResponse:
        """`ligretto verify` checks this file against the rules."""
        game, seats = queries.visible_game_and_seats(game_id, viewer(request))
        return download(record_file(game, seats), f"ligretto-{game.id}.json")
