"""Who is at the table."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.permissions import MayWatch
from games import queries
from games.api.access import InviteQuery, viewer
from games.play.attendance import register
from games.queries.presence import presence_at
from games.shapes import presence as shapes
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View


class Presence(View):
    permission_classes = [MayWatch]

    @operation(
        "get_presence", "See who is connected", (200, shapes.Presence), parameters=[InviteQuery]
    )
    def get(self, request: Request, game_id: str) -> Response:
        """A stream opened with `?presence=true` gets this at first, and on each change."""
        game = queries.visible_game(game_id, viewer(request))
        register.catch_up()
        return Response(presence_at(game))
