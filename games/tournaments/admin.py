"""The admin for tournaments and entries, which uses the same permissions as that for games."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join

from accounts.admin.search import name_holds
from accounts.mentions import named
from games.admin.features import AsForGames
from games.tournaments import actions, heats, queries
from games.tournaments.models import Entry, Tournament
from ligretto_site.core.admin.links import Related
from ligretto_site.core.admin.pages import SearchedByWord
from ligretto_site.core.search import holds


@admin.register(Tournament)
class TournamentAdmin(SearchedByWord, AsForGames):
    list_display = ("id", "name", "status", "organiser", "heat", "heat_count", "created_at")
    list_filter = ("status", "visibility", "created_at")
    list_select_related = ("organiser",)
    search_help_text = "A tournament's id, or part of its name or of its organiser's."
    ordering = ("-created_at",)
    fields = (
        *list_display,
        "visibility",
        "preset",
        "options",
        "table_size",
        "rated",
        "starts_at",
        "tables",
        "standings",
    )
    actions = ("start_heat", "finish", "cancel", "blank_name")
    related = (Related("Entries", Entry, "tournament__id"),)

    def matching(self, word: str) -> Q:
        return Q(pk=word) | holds("name", word) | name_holds("organiser", word)

    def offers(self, request: HttpRequest, row: Tournament) -> dict[str, str]:
        while_on = {
            "start_heat": "Start the next heat",
            **({"finish": "Finish the tournament"} if row.heat else {}),
            "cancel": "Cancel the tournament",
        }
        return ({} if row.is_over else while_on) | (
            {"blank_name": "Blank the name"} if row.name else {}
        )

    def tables(self, row: Tournament) -> str:
        """Links to each table's game, on whose page staff can end the table."""
        links = (
            (reverse("admin:games_game_change", args=[table.game_id]), table, table.game.status)
            for table in row.tables.select_related("game").defer("game__saved_table")
        )
        return format_html_join("", '<div><a href="{}">{}</a>: {}</div>', links)

    def standings(self, row: Tournament) -> str:
        lines = (
            (each["rank"], each["username"], f"{each['score']:.2f}", each["points"])
            for each in queries.standings_json(row)
        )
        return format_html_join("", "<div>{}. <bdi>{}</bdi>: {}, with {} points</div>", lines)

    @admin.action(description="Start the next heat", permissions=["manage"])
    def start_heat(self, request: HttpRequest, rows: QuerySet[Tournament]) -> None:
        self.ask_first(request, "Start the next heat?", rows)
        self.do_each(
            request, rows, lambda row: heats.start(heats.plan(row.pk, None)), "Heat started."
        )

    @admin.action(description="Finish", permissions=["manage"])
    def finish(self, request: HttpRequest, rows: QuerySet[Tournament]) -> None:
        self.ask_first(request, "Finish these, with their present standings?", rows)
        self.do_each(request, rows, lambda row: actions.finish(row.pk, None), "Finished.")

    @admin.action(description="Cancel", permissions=["manage"])
    def cancel(self, request: HttpRequest, rows: QuerySet[Tournament]) -> None:
        self.ask_first(request, "Cancel these tournaments, and their tables?", rows)
        self.do_each(request, rows, lambda row: actions.cancel(row.pk, None), "Cancelled.")

    @admin.action(description="Blank the name", permissions=["manage"])
    def blank_name(self, request: HttpRequest, rows: QuerySet[Tournament]) -> None:
        self.ask_first(request, "Blank the names of these tournaments?", rows)
        self.do_each(request, rows, lambda row: actions.blank_name(row.pk), "Name blanked.")


@admin.register(Entry)
class EntryAdmin(AsForGames):
    list_display = fields = ("user", "tournament", "state")
    list_filter = ("state",)
    list_select_related = ("user", "tournament")
    linked_by = ("tournament__id",)
    ordering = ("-pk",)
    actions = ("remove",)

    def describe(self, row: Entry) -> str:
        return f"Entry of {named(row.user)} in tournament {row.tournament_id}"

    def offers(self, request: HttpRequest, row: Entry) -> dict[str, str]:
        return {} if row.state == Entry.State.REMOVED else {"remove": "Remove from the tournament"}

    @admin.action(description="Remove from the tournament", permissions=["manage"])
    def remove(self, request: HttpRequest, rows: QuerySet[Entry]) -> None:
        self.ask_first(request, "Remove these players, from their tables too?", rows)

        def act(row: Entry) -> bool:
            return actions.remove(row.tournament_id, None, row.user)

        self.do_each(request, rows, act, "Removed.")
