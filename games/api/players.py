"""Profiles and the leaderboard."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import usernames
from accounts.api.authentication import viewer_id
from accounts.api.users import user_json
from accounts.models import User
from games import queries
from games.history.statistics import rating_json, statistics
from games.models import Rating
from games.public import summary_json
from ligretto_site.api.json import Json, timestamp
from ligretto_site.api.paging import PageQuery, page
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.problems import Problem

RECENT_GAMES = 10


class Profile(View):
    @operation("get_profile", "Read a player's profile", (200, "Profile"), problems="not_found")
    def get(self, request: Request, username: str) -> Response:
        named = User.objects.filter(folded_username=usernames.folded(username), deleted=False)
        user = named.first()
        if user is None:
            raise Problem("not_found", "No player has that name. Check its spelling.")
        rating = Rating.objects.filter(user=user).first()
        games = queries.visible_games(viewer_id(request)).filter(seats__user=user)
        recent = [
            summary_json(game, list(game.seats.all()), viewer_id(request))
            for game in games.order_by("-created_at")[:RECENT_GAMES]
        ]
        return Response(
            {
                **user_json(user),
                "created_at": timestamp(user.created_at),
                "statistics": statistics(user),
                "rating": rating and rating_json(rating),
                "recent_games": recent,
            }
        )


class Leaderboard(View):
    @operation(
        "get_leaderboard",
        "List rated players, best first",
        (200, "Leaderboard"),
        parameters=[PageQuery],
    )
    def get(self, request: Request) -> Response:
        def as_json(rating: Rating) -> Json:
            return {"username": rating.user.username, **rating_json(rating)}

        ratings = Rating.objects.filter(user__is_active=True).select_related("user")
        return page(request, ratings, ("-rating", "user_id"), as_json)
