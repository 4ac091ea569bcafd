"""Games: the list, one game's page, and what staff can do."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts import usernames
from games import public, queries
from games.actions import staff
from games.history.audit import audit
from games.history.record import record_file
from games.history.replay import Fault
from games.models import Game, Seat
from ligretto_site.admin_tools import ReadOnlyAdmin
from ligretto_site.api.json import download
from ligretto_site.problems import Problem


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ("id", "name", "status", "players", "round_number", "events", "created_at")
    list_filter = ("status", "visibility", "set_deals", "created_at")
    linked_by = ("seats__user",)
    search_fields = ("id",)
    search_help_text = "A game's id, part of its name, or a player's username."
    ordering = ("-created_at",)
    actions = ("start", "end_round", "cancel", "remove_player", "verify")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        seats = Prefetch("seats", Seat.objects.select_related("user"))
        return Game.objects.defer("saved_table").prefetch_related(seats)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        played = Seat.objects.filter(user__folded_username=usernames.folded(term)).values("game")
        return queryset.filter(Q(pk=term) | Q(name__icontains=term) | Q(pk__in=played)), False

    def get_action_choices(self, request: HttpRequest, *args: Any, **kwargs: Any) -> list[Any]:
        """Removing a player needs a seat, so only a game's own page offers it."""
        choices = super().get_action_choices(request, *args, **kwargs)
        return [choice for choice in choices if choice[0] != "remove_player" or request.POST]

    def players(self, game: Game) -> str:
        return ", ".join(seat["username"] for seat in public.seats_json(list(game.seats.all())))

    def events(self, game: Game) -> int:
        return game.seq

    def get_urls(self) -> list[URLPattern]:
        record = self.admin_site.admin_view(self.record_view)
        return [path("<game_id>/record/", record, name="games_game_record"), *super().get_urls()]

    def record_view(self, request: HttpRequest, game_id: str) -> HttpResponse:
        """Here too, because the API does not show a private game to staff."""
        return download(record_file(*self._read(request, game_id)), f"ligretto-{game_id}.json")

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        """Drawn from the public view, with no form to save."""
        if request.method == "POST":
            raise PermissionDenied
        row, seats = self._read(request, object_id)
        game = public.game_json(row, seats, viewer_id=None)
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": str(row),
            "game": game,
            "invite": row.invite,
            "is_over": row.is_over,
            "seats": list(zip(seats, game["seats"], strict=True)),
            "cards": [
                (game["seats"][cards["seat"]], cards)
                for cards in (game["round"]["cards"] if game["round"] else [])
            ],
            "score_sheet": _score_sheet(row, len(seats)),
            "may_manage": self.has_manage_permission(request),
        }
        return TemplateResponse(request, "admin/games/game.html", context)

    def _read(self, request: HttpRequest, game_id: str) -> tuple[Game, list[Seat]]:
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            return queries.game_and_seats(game_id)
        except Problem:
            raise Http404 from None

    @admin.action(description="Start", permissions=["manage"])
    def start(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        if question := self.ask_first(request, "Start these games?", games):
            return question
        self.do_each(request, games, lambda game: staff.start(game.pk), "Started.")
        return _back_to(games)

    @admin.action(description="End the round", permissions=["manage"])
    def end_round(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        # The answer is about the round then in play, not one that was dealt meanwhile.
        rounds = {f"round_{game.pk}": game.round_number for game in games}
        if question := self.ask_first(request, "End and score the round in play?", games, **rounds):
            return question

        def end(game: Game) -> None:
            staff.stop_round(game.pk, _posted_number(request, f"round_{game.pk}"))

        self.do_each(request, games, end, "Round ended.")
        return _back_to(games)

    @admin.action(description="Cancel", permissions=["manage"])
    def cancel(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        if question := self.ask_first(request, "Cancel these games, with no winner?", games):
            return question
        self.do_each(request, games, lambda game: staff.cancel(game.pk), "Cancelled.")
        return _back_to(games)

    @admin.action(description="Remove a player", permissions=["manage"])
    def remove_player(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        seat = Seat.objects.filter(pk=_posted_number(request, "seat"), game__in=games).first()
        if seat is None:
            self.message_user(request, "That player has no seat in this game.", messages.ERROR)
            return _back_to(games)
        name = public.seats_json([seat])[0]["username"]
        if question := self.ask_first(request, f"Remove {name}?", games, seat=seat.pk):
            return question
        self.do_each(
            request, games, lambda g: staff.remove_player(g.pk, seat.pk), f"Removed {seat}."
        )
        return _back_to(games)

    @admin.action(description="Verify", permissions=["view"])
    def verify(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        for game in games:
            try:
                audit(game.pk)
                verdict, level = "Verified: it holds.", messages.SUCCESS
            except Fault as fault:
                verdict, level = f"It does not hold: {fault}.", messages.ERROR
            self.log_change(request, game, verdict)
            self.message_user(request, f"{game}: {verdict}", level)
        return _back_to(games)


def _score_sheet(game: Game, seat_count: int) -> list[dict[str, Any]]:
    lines = []
    for round in game.rounds.defer("decks", "seed").order_by("number"):
        scores = {score["seat"]: score for score in round.scores or []}
        lines.append({"round": round, "scores": [scores.get(seat) for seat in range(seat_count)]})
    return lines


def _posted_number(request: HttpRequest, name: str) -> int:
    sent = request.POST.get(name, "")
    return int(sent) if sent.isdecimal() and len(sent) < 18 else 0


def _back_to(games: QuerySet[Game]) -> HttpResponse | None:
    return redirect("admin:games_game_change", games[0].pk) if len(games) == 1 else None
