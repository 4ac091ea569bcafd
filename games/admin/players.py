"""What games add to a user's page: their reactions, their rating, and voiding it."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse

from accounts.admin import rank
from accounts.admin.users import UserAdmin
from accounts.models import User
from games.actions.rebuilding import games_rated_for
from games.admin.voiding import ask_then_void
from games.history import tallies
from games.models import Game, Rating, Seat
from ligretto_site.core.admin.links import Related, url_for

MOST_OPPONENTS = 10
ROUNDS_LOOKED_AT = 30
# Nobody sees a card and answers sooner than this, though a person can foresee one now and then.
QUICKEST_MS = 150
ENOUGH_TO_JUDGE = 20

UserAdmin.related.insert(0, Related("Games", Game, "seats__user"))
admin.site.unregister(User)


@admin.register(User)
class PlayerAdmin(UserAdmin):
    actions = (*UserAdmin.actions, "void_games")  # type: ignore[assignment]
    change_form_template = "admin/games/player.html"

    def has_void_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    def offers(self, request: HttpRequest, user: User) -> dict[str, str]:
        offers = super().offers(request, user)
        if rank.may_act_on(request, user) and games_rated_for(user.pk).exists():
            offers["void_games"] = "Void their rated games"
        return offers

    @admin.action(description="Void their rated games", permissions=["void"])
    def void_games(self, request: HttpRequest, users: QuerySet[User]) -> None:
        within_rank = [user for user in users if rank.may_act_on(request, user)]
        if len(within_rank) < len(users):
            self.message_user(request, "You may not act on that account.", "error")
            return
        question = "Void every rated game of these players?"
        ask_then_void(self, request, question, users, lambda user: games_rated_for(user.pk))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if (user := context["original"]) and url_for(request, Game):
            context["rating"] = Rating.objects.filter(user=user).first()
            context["reactions"] = _reactions(user)
            context["opponents"] = [
                {**each, "url": url_for(request, User, each["user"])} for each in _beaten_by(user)
            ]
        return super().render_change_form(request, context, *args, **kwargs)


def _reactions(user: User) -> dict[str, Any]:
    tally = tallies.of_player(Seat.objects.filter(user=user), ROUNDS_LOOKED_AT)
    count, quick = len(tally.reactions), sum(ms < QUICKEST_MS for ms in tally.reactions)
    return {
        "count": count,
        "median": tally.median_reaction_ms,
        "quick": quick,
        "quickest_ms": QUICKEST_MS,
        "rounds": ROUNDS_LOOKED_AT,
        "is_inhuman": count >= ENOUGH_TO_JUDGE and quick > count / 2,
    }


def _beaten_by(user: User) -> QuerySet[Seat, Any]:
    """The opponents whom this user has beaten in rated games, the most often beaten first."""
    rated = games_rated_for(user.pk)
    won = Seat.objects.filter(user=user, won=True).values("game")
    return (
        Seat.objects.filter(game__in=rated, rated=True)
        .exclude(user=user)
        .values("user", "user__username", "user__created_at")
        .annotate(games=Count("pk"), wins=Count("pk", filter=Q(game__in=won, won=False)))
        .filter(wins__gt=0)
        .order_by("-wins", "user")[:MOST_OPPONENTS]
    )
