"""The admin for score sheets, which uses the same permissions as the admin for games."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from accounts.admin.search import name_holds
from accounts.models import User
from games.admin.features import AsForGames
from games.sheets import actions, queries
from games.sheets.models import Sheet
from games.sheets.scoring import Tally
from ligretto_site.core.admin.pages import SearchedByWord
from ligretto_site.core.search import holds


@admin.register(Sheet)
class SheetAdmin(SearchedByWord, AsForGames):
    list_display = ("id", "name", "keeper", "club", "created_at", "ended_at")
    list_filter = ("created_at",)
    list_select_related = ("keeper", "club")
    search_help_text = "A sheet's or a club's id, or part of its name or of its keeper's."
    ordering = ("-created_at",)
    fields = (*list_display, "its_players")
    actions = ("blank_names", "delete_sheet")

    def matching(self, word: str) -> Q:
        return Q(pk=word) | Q(club=word) | holds("name", word) | name_holds("keeper", word)

    def offers(self, request: HttpRequest, row: Sheet) -> dict[str, str]:
        return {"blank_names": "Blank the names", "delete_sheet": "Delete the sheet"}

    @admin.display(description="Players")
    def its_players(self, row: Sheet) -> str:
        players = queries.players_of([row.pk])[row.pk]
        typists = User.objects.in_bulk([each.named_by for each in players if each.named_by])
        lines = (
            (player.shown_name, standing.total, typists.get(player.named_by, "nobody"))
            for player, standing in zip(players, Tally(row, players).standings, strict=True)
        )
        line = "<div><bdi>{}</bdi>: {} points. The name was typed by <bdi>{}</bdi>.</div>"
        return format_html_join("", line, lines)

    @admin.action(description="Blank the names", permissions=["manage"])
    def blank_names(self, request: HttpRequest, rows: QuerySet[Sheet]) -> None:
        self.ask_first(request, "Blank every name that was typed on these?", rows)
        self.do_each(request, rows, lambda row: actions.blank_names(row.pk), "Names blanked.")

    @admin.action(description="Delete", permissions=["manage"])
    def delete_sheet(self, request: HttpRequest, rows: QuerySet[Sheet]) -> None:
        note = "Their results leave their clubs' tables, ended seasons too. This cannot be undone."
        self.ask_first(request, "Delete these sheets?", rows, note)
        self.do_each(request, rows, lambda row: actions.delete(row.pk, None), "Deleted.")
