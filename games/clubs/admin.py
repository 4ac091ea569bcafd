"""The admin for clubs, which uses the same permissions as the admin for games."""

from django import forms
from django.contrib import admin
from django.core.validators import RegexValidator
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from games.admin.features import AsForGames
from games.clubs import actions, queries
from games.clubs.models import Club
from ligretto_site.core.admin.actions import answer
from ligretto_site.core.admin.pages import SearchedByWord
from ligretto_site.core.search import holds
from ligretto_site.core.text import CONTROLS, NOT_ONE_LINE


class NewName(forms.Form):
    name = forms.CharField(
        max_length=100,
        initial="A club",
        validators=[RegexValidator(CONTROLS, NOT_ONE_LINE, inverse_match=True)],
    )


class WhichSeason(forms.Form):
    number = forms.IntegerField(label="The season's number", min_value=1, max_value=10**9)


@admin.register(Club)
class ClubAdmin(SearchedByWord, AsForGames):
    list_display = ("id", "name", "created_at")
    list_filter = ("created_at",)
    search_help_text = "A club's id, or part of its name."
    ordering = ("-created_at",)
    fields = (*list_display, "preset", "options", "evening", "its_members", "its_seasons")
    actions = ("rename", "blank_season", "delete_club")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return Club.objects.filter(deleted=False)

    def matching(self, word: str) -> Q:
        return Q(pk=word) | holds("name", word)

    def offers(self, request: HttpRequest, row: Club) -> dict[str, str]:
        return {
            "rename": "Rename the club",
            "blank_season": "Blank a season's name",
            "delete_club": "Delete the club",
        }

    @admin.display(description="Members")
    def its_members(self, row: Club) -> str:
        members = (
            (each.user.username, "no device" if each.claim else each.role)
            for each in queries.members_of(row).select_related("user")
        )
        return format_html_join("", "<div><bdi>{}</bdi>, {}</div>", members)

    @admin.display(description="Seasons")
    def its_seasons(self, row: Club) -> str:
        seasons = row.seasons.order_by("-number").values_list("number", "name")[:100]
        return format_html_join("", "<div>{}. <bdi>{}</bdi></div>", seasons)

    @admin.action(description="Rename", permissions=["manage"])
    def rename(self, request: HttpRequest, rows: QuerySet[Club]) -> None:
        form, note = NewName(answer(request)), "Its organisers can change it again."
        self.ask_first(request, "Rename these clubs?", rows, note, form)

        def act(row: Club) -> bool:
            with actions.locked(row.pk) as club:
                return actions.rename(club, form.cleaned_data["name"], by=None)

        self.do_each(request, rows, act, "Renamed.")

    @admin.action(description="Blank a season's name", permissions=["manage"])
    def blank_season(self, request: HttpRequest, rows: QuerySet[Club]) -> None:
        form = WhichSeason(answer(request))
        self.ask_first(request, "Blank a season's name?", rows, form=form)
        number = form.cleaned_data["number"]
        done = f"The name of season {number} is blanked."
        self.do_each(request, rows, lambda row: actions.blank_season(row.pk, number), done)

    @admin.action(description="Delete", permissions=["manage"])
    def delete_club(self, request: HttpRequest, rows: QuerySet[Club]) -> None:
        note = "Their games are left to their players. This cannot be undone."
        self.ask_first(request, "Delete these clubs?", rows, note)
        self.do_each(request, rows, lambda row: actions.delete(row.pk, None), "Deleted.")
