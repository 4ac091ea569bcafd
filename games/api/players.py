"""Profiles, and becoming a bot account."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import actions
from accounts.api.authentication import caller
from accounts.api.permissions import MayManageAccount, MayWatch
from accounts.api.users import user_json
from accounts.api.views import AccountView
from accounts.shapes import User
from games import queries
from games.history.statistics import rating_json, statistics, versus
from games.models import Rating
from games.problems import AlreadyRated
from games.shapes import players as shapes
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.json import timestamp
from ligretto_site.core.offload import offload
from ligretto_site.core.problems import Forbidden, invalid

RECENT_GAMES = 10


class Profile(View):
    permission_classes = [MayWatch]

    @operation("get_profile", "Read a player's profile", (200, shapes.Profile))
    def get(self, request: Request, username: str) -> Response:
        user = queries.player_named(username)
        rating = Rating.objects.filter(user=user).first()
        games = queries.with_seat(queries.visible_games(request.user.pk), user=user)
        recent = [
            queries.summary_view(game, request.user.pk)
            for game in queries.newest_first(games)[:RECENT_GAMES]
        ]
        profile: shapes.Profile = {
            **user_json(user),
            "created_at": timestamp(user.created_at),
            "statistics": statistics(user),
            "rating": rating_json(rating) if rating else None,
            "recent_games": recent,
        }
        return Response(profile)


class Versus(View):
    permission_classes = [MayWatch]

    @operation("compare_players", "Compare two players", (200, shapes.Versus))
    def get(self, request: Request, username: str, other: str) -> Response:
        one, another = queries.player_named(username), queries.player_named(other)
        if one == another:
            raise invalid("other", "Name two different players.")
        return Response(offload(versus, one.pk, another.pk, request.user.pk))


class BecomeABot(AccountView):
    permission_classes = [MayManageAccount]

    @operation(
        "become_a_bot", "Make this a bot account", (200, User), problems=[Forbidden, AlreadyRated]
    )
    def post(self, request: Request) -> Response:
        """For good. Only a registered account with no rated game may."""
        user = caller(request)
        if user.guest:
            raise Forbidden("A guest cannot be a bot account. Register first.")
        if not user.automated and Rating.objects.filter(user=user).exists():
            raise AlreadyRated
        actions.make_automated(user.pk)
        user.automated = True
        return Response(user_json(user))
