"""The leaderboard, and what games did to ratings."""

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.permissions import MayWatch
from games import queries
from games.api.access import InviteQuery, OfAGame, viewer
from games.history.statistics import rating_json
from games.models import Rating, RatingChange
from games.ratings.conditions import rating_of
from games.results.counting import result_json
from games.shapes import ratings as shapes
from games.shapes.results import GameResult
from ligretto_site.api.inputs import Choice, Flag
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.json import timestamp


class LeaderboardQuery(PageQuery):
    pool = Choice(["people", "bots"], default="people", help_text="Bot accounts are ranked apart.")
    established = Flag(default=False, help_text="Leave out provisional ratings.")


class Leaderboard(View):
    permission_classes = [MayWatch]

    @operation(
        "get_leaderboard",
        "List rated players, best first",
        (200, shapes.Leaderboard),
        parameters=[LeaderboardQuery],
    )
    def get(self, request: Request) -> HttpResponse:
        def as_json(rating: Rating) -> shapes.RatedPlayer:
            return {
                "username": rating.user.username,
                "automated": rating.user.automated,
                **rating_json(rating),
            }

        query = LeaderboardQuery.read(request)
        pool = Rating.objects.filter(user__is_active=True, user__automated=query["pool"] == "bots")
        ratings = pool.select_related("user")
        if query["established"]:
            ratings = ratings.filter(provisional=False)
        return self.page(ratings.order_by("-rating", "user_id"), as_json)


class GameRating(OfAGame):
    @operation(
        "get_game_rating",
        "See whether a game is rated",
        (200, shapes.GameRating),
        parameters=[InviteQuery],
    )
    def get(self, request: Request, game_id: str) -> Response:
        return Response(rating_of(*queries.visible_game_and_seats(game_id, viewer(request))))


class Result(OfAGame):
    @operation(
        "get_game_result", "See whether a game counts", (200, GameResult), parameters=[InviteQuery]
    )
    def get(self, request: Request, game_id: str) -> Response:
        return Response(result_json(queries.visible_game(game_id, viewer(request))))


class RatingChanges(View):
    permission_classes = [MayWatch]

    @operation(
        "list_rating_changes",
        "List each change of a player's rating, newest first",
        (200, shapes.RatingChangePage),
        parameters=[PageQuery],
    )
    def get(self, request: Request, username: str) -> HttpResponse:
        def as_json(change: RatingChange) -> shapes.RatingChange:
            return {
                "game": change.rated_game.game_id,
                "at": timestamp(change.rated_game.ended_at),
                "before": change.before,
                "after": change.after,
            }

        changes = RatingChange.objects.filter(user=queries.player_named(username))
        return self.page(changes.select_related("rated_game").order_by("-rated_game_id"), as_json)
