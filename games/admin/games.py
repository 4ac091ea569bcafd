"""Games: the list, one game's page, and what staff can do."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts.admin.search import name_holds
from accounts.mentions import named, quoted
from accounts.models import User
from games import queries
from games.actions import importing, staff
from games.actions.settling import voidable
from games.admin.chat import chat_lines, said_in
from games.admin.voiding import ask_then_void
from games.history.audit import audit
from games.history.record import record_file
from games.history.replay import Fault
from games.models import Game, Message, MoveEvent, Round, Seat
from games.models.games import watch_code
from games.queries import public, rematches
from games.ratings.conditions import rating_of
from games.results.counting import result_json
from ligretto_site.api.media import download
from ligretto_site.core.admin.links import Related, url_for
from ligretto_site.core.admin.pages import ReadOnlyAdmin, SearchedByWord
from ligretto_site.core.offload import offload
from ligretto_site.core.problems import Problem
from ligretto_site.core.search import holds

LATEST_MESSAGES = 20


@admin.register(Game)
class GameAdmin(SearchedByWord, ReadOnlyAdmin):
    list_display = ("id", "name", "status", "players", "round_number", "events", "created_at")
    list_filter = ("status", "visibility", "set_deals", "created_at", "imported_at")
    linked_by = ("seats__user",)
    search_help_text = "A game's id, or part of its name or of a player's."
    ordering = ("-created_at",)
    actions = (
        "start",
        "end_round",
        "cancel",
        "remove_player",
        "blank_name",
        "void",
        "delete_import",
        "verify",
    )
    # Features add their own lists to these links.
    related: list[Related] = [
        Related("Moves", MoveEvent, "game__id"),
        Related("Messages", Message, "game__id"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        seats = Prefetch("seats", Seat.objects.select_related("user"))
        return Game.objects.defer("saved_table").prefetch_related(seats)

    def matching(self, word: str) -> Q:
        played = Seat.objects.filter(name_holds("user", word)).values("game")
        return Q(pk=word) | holds("name", word) | Q(pk__in=played)

    def describe(self, game: Game) -> str:
        """Names a game. "Game" comes first, since Django would capitalise an id in a message."""
        author = rematches.named_by(game) if game.name else None
        return f"Game {game.pk}" + (f", {quoted(game.name, author)}" if author else "")

    def offers(self, request: HttpRequest, game: Game) -> dict[str, str]:
        """The actions for a game that other pages offer too."""
        offers = {"blank_name": "Blank the name"} if game.name else {}
        if voidable(Game.objects.filter(pk=game.pk)).exists():
            offers["void"] = "Void the game"
        if game.imported_at and not game.is_private:
            offers["delete_import"] = "Delete the import"
        return offers

    def get_action_choices(self, request: HttpRequest, *args: Any, **kwargs: Any) -> list[Any]:
        """Hides "Remove a player" from the list: it needs a seat, so only a game's page has it."""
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
        """Downloads a game's record, since the API does not show a private game to staff."""
        return download(record_file(*self._read(request, game_id)), f"ligretto-{game_id}.json")

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        """Shows a game's page, which is drawn from the public view and has no form to save."""
        if request.method == "POST":
            raise PermissionDenied
        row, seats = self._read(request, object_id)
        if row.imported_at and not (seats and row.saved_table):
            self.message_user(request, "That import is being stored or deleted.", messages.WARNING)
            return redirect("admin:games_game_changelist")
        game, importer = queries.game_view(row, seats, viewer_id=None), row.first_importer()
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": str(row),
            "game": game,
            "replay_url": replay_url(row),
            "links": self.links(request, row),
            "buttons": self.buttons(request, row),
            "chat": chat_lines(request, said_in(row.pk)[:LATEST_MESSAGES]),
            "is_over": row.is_over,
            "importer_url": importer and url_for(request, User, importer),
            "rating": rating_of(row, seats),
            "result": result_json(row),
            "seats": [
                (seat, shown, seat.user_id and url_for(request, User, seat.user_id))
                for seat, shown in zip(seats, game["seats"], strict=True)
            ],
            "cards": [
                (game["seats"][cards["seat"]], cards)
                for cards in (game["round"]["cards"] if game["round"] else [])
            ],
            "score_sheet": _score_sheet(request, row, len(seats)),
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
        self.ask_first(request, "Start these games?", games)
        self.do_each(request, games, lambda game: staff.start(game.pk), "Started.")
        return _back_to(games)

    @admin.action(description="End the round", permissions=["manage"])
    def end_round(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        # The confirmation applies to the round in play when it was asked, not to a later one.
        rounds = {f"round_{game.pk}": game.round_number for game in games}
        asked = "End and score the round in play?"
        self.ask_first(request, asked, games, hidden_fields=rounds)

        def end(game: Game) -> None:
            staff.stop_round(game.pk, _posted_number(request, f"round_{game.pk}"))

        self.do_each(request, games, end, "Round ended.")
        return _back_to(games)

    @admin.action(description="Cancel", permissions=["manage"])
    def cancel(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        self.ask_first(request, "Cancel these games, with no winner?", games)
        self.do_each(request, games, lambda game: staff.cancel(game.pk), "Cancelled.")
        return _back_to(games)

    @admin.action(description="Remove a player", permissions=["manage"])
    def remove_player(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        seat = Seat.objects.filter(pk=_posted_number(request, "seat"), game__in=games).first()
        if seat is None:
            self.message_user(request, "That player has no seat in this game.", messages.ERROR)
            return _back_to(games)
        name = named(seat.user) if seat.user else public.seats_json([seat])[0]["username"]
        chosen = {"seat": seat.pk}
        self.ask_first(request, f"Remove {name}?", games, hidden_fields=chosen)
        self.do_each(
            request, games, lambda g: staff.remove_player(g.pk, seat.pk), f"Removed {name}."
        )
        return _back_to(games)

    @admin.action(description="Blank the name", permissions=["manage"])
    def blank_name(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        note = "Games that share it through a rematch lose it too. This cannot be undone."
        self.ask_first(request, "Blank the names of these games?", games, note)
        self.do_each(request, games, lambda game: staff.blank_name(game.pk), "Name blanked.")
        return _back_to(games)

    @admin.action(description="Void", permissions=["manage"])
    def void(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        ask_then_void(
            self, request, "Void these games?", games, lambda game: Game.objects.filter(pk=game.pk)
        )
        return _back_to(games)

    @admin.action(description="Delete imports", permissions=["manage"])
    def delete_import(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        note = "The same record cannot be imported again."
        self.ask_first(request, "Delete those of these that were imported?", games, note)
        self.do_each(
            request, games, lambda game: importing.delete_for_good(game.pk), "Import deleted."
        )

    @admin.action(description="Verify", permissions=["view"])
    def verify(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        for game in games:
            verdict, level = offload(_verdict_on, game.pk)
            self.log_change(request, game, verdict)
            self.message_user(request, f"{self.describe(game)}: {verdict}", level)
        return _back_to(games)


def replay_url(game: Game) -> str:
    """Returns a game's replay URL: with a watch code, as the invite would let staff take a seat."""
    return f"/games/{game.pk}?at=1" + (
        f"&invite={watch_code(game.invite)}" if game.is_private else ""
    )


def _score_sheet(request: HttpRequest, game: Game, seat_count: int) -> list[dict[str, Any]]:
    lines = []
    for round in game.rounds.defer("decks", "seed").order_by("number"):
        scores = {score["seat"]: score for score in round.scores or []}
        by_seat = [scores.get(seat) for seat in range(seat_count)]
        lines.append({"round": round, "url": url_for(request, Round, round.pk), "scores": by_seat})
    return lines


def _posted_number(request: HttpRequest, name: str) -> int:
    sent = request.POST.get(name, "")
    return int(sent) if sent.isdecimal() and len(sent) < 18 else 0


def _back_to(games: QuerySet[Game]) -> HttpResponse | None:
    return redirect("admin:games_game_change", games[0].pk) if len(games) == 1 else None


def _verdict_on(game_id: str) -> tuple[str, int]:
    """Audits a game. Gives the verdict in words, and the level of that message."""
    try:
        if audit(game_id):
            return "Verified: it holds.", messages.SUCCESS
    except Fault as fault:
        return f"It does not hold: {fault}.", messages.ERROR
    return "Not checked: it is being stored or deleted.", messages.WARNING
