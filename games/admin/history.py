"""The admin's read-only pages for rounds and moves."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from games.engine.cards import CARDS
from games.models import Event, Game, MoveEvent, Round
from games.queries.public import round_json
from ligretto_site.core.admin.pages import ReadOnlyAdmin

HIDDEN = "Hidden until the round ends"


class PartOfGameAdmin(ReadOnlyAdmin):
    leads_to = {"game_link": (Game, "game_code"), "moves": (MoveEvent, None)}

    @admin.display(description="Game")
    def game_code(self, row: Round | Event) -> str:
        return row.game_id

    @admin.display(description="Game")
    def game_link(self, row: Round | Event) -> str:
        url = reverse("admin:games_game_change", args=[row.game_id])
        return format_html('<a href="{}">{}</a>', url, row.game_id)


@admin.register(Round)
class RoundAdmin(PartOfGameAdmin):
    list_display = ("number", "game_link", "started_at", "ended_at", "reason", "points", "moves")
    list_filter = ("reason", "set_deal", "started_at")
    linked_by = ("game__id",)
    search_fields = ("game__id__exact",)
    search_help_text = "A game's id."
    ordering = ("-started_at",)
    fields = (*list_display, "caller", "commitment", "published_seed", "published_decks")

    def points(self, round: Round) -> str:
        return " · ".join(f"{score['points']:+}" for score in round.scores or [])

    def moves(self, round: Round) -> str:
        url = reverse("admin:games_moveevent_changelist")
        link = '<a href="{}?game__id={}&amp;round={}">moves</a>'
        return format_html(link, url, round.game_id, round.number)

    @admin.display(description="Seed")
    def published_seed(self, round: Round) -> str:
        result = round_json(round)["result"]
        return result["seed"] if result else HIDDEN

    @admin.display(description="Decks")
    def published_decks(self, round: Round) -> str:
        decks = (
            (deck["seat"], " ".join(deck["cards"])) for deck in round_json(round)["decks"] or []
        )
        return format_html_join("", "<div>Seat {}: {}</div>", decks) or HIDDEN


@admin.register(MoveEvent)
class MoveAdmin(PartOfGameAdmin):
    list_display = fields = (
        *("time", "game_link", "round", "seq", "seat"),
        *("move_type", "card_face", "pile", "slot"),
    )
    list_filter = ("move_type", "at")
    linked_by = ("game__id", "round")
    search_fields = ("game__id__exact",)
    search_help_text = "A game's id, or a card such as R7."

    class Media:
        css = {"all": ["games/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Event]:
        return super().get_queryset(request).filter(type="move")

    def get_ordering(self, request: HttpRequest) -> tuple[str]:
        """Orders one game's moves by seq, and all moves newest first, so that an index applies."""
        return ("seq",) if "game__id" in request.GET else ("-pk",)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Event], search_term: str
    ) -> tuple[QuerySet[Event], bool]:
        if card := CARDS.get(search_term.strip().upper()):
            return queryset.filter(card=str(card)), False
        return super().get_search_results(request, queryset, search_term)

    def time(self, move: Event) -> str:
        return f"{move.at:%Y-%m-%d %H:%M:%S.%f}"[:-3]

    @admin.display(description="Card")
    def card_face(self, move: Event) -> str:
        face = '<span class="card small {}">{}</span>'
        return format_html(face, move.card[0], move.card) if move.card else "-"
