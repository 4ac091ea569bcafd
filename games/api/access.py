"""What the views of a game share."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.permissions import MayWatch
from accounts.models import Token
from games import queries
from games.models import Game
from games.play.attendance import register
from games.queries import Viewer
from ligretto_site.api.inputs import Moment, Query
from ligretto_site.api.views import View
from ligretto_site.core.json import Json


class InviteQuery(Query):
    invite = serializers.CharField(
        required=False, allow_blank=True, help_text="To watch a private game."
    )


class DatesQuery(Query):
    since = Moment(required=False, help_text="Created at or after this date or time.")
    before = Moment(required=False, help_text="Created before this date or time.")

    @staticmethod
    def narrow(games: QuerySet[Game], query: Json) -> QuerySet[Game]:
        if "since" in query:
            games = games.filter(created_at__gte=query["since"])
        return games.filter(created_at__lt=query["before"]) if "before" in query else games


class OfAGame(View):
    """A player's request shows that they are there, though they have no socket open."""

    permission_classes: Sequence[Any] = [MayWatch]

    def finalize_response(self, request: Request, response: Any, *args: Any, **parts: Any) -> Any:
        # Any other answer may have come before the game was looked for, and its id may be made up.
        was_found = response.status_code in (200, 201, 409)
        if was_found and request.user.pk:
            register.heard_from(parts["game_id"], request.user.pk)
        return super().finalize_response(request, response, *args, **parts)


class GameAction(OfAGame):
    """However many write to a game whose row is stuck, they hold one thread between them."""

    queue_by = "game_id"


def viewer(request: Request) -> Viewer:
    token = request.auth if isinstance(request.auth, Token) else None
    return Viewer.with_token(token, request.query_params.get("invite", ""))


def summary_page(view: View, games: QuerySet[Game]) -> HttpResponse:
    viewer_id = view.request.user.pk
    return view.page(
        queries.newest_first(games), lambda game: queries.summary_view(game, viewer_id)
    )


def game_response(request: Request, game_id: str, status: int = 200) -> Response:
    """The game, after an action that has already checked who may see it."""
    game, seats = queries.game_and_seats(game_id)
    access = queries.access_of(game, seats, viewer(request))
    return Response(queries.game_for(game, seats, access), status)


def new_game_response(request: Request, game_id: str) -> Response:
    response = game_response(request, game_id, status=201)
    response["Location"] = f"/api/v1/games/{game_id}"
    return response
