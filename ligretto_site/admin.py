"""Announcements, and the operator's own pages."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from ligretto_site import about
from ligretto_site.core.admin.pages import QuickAdmin
from ligretto_site.models import Announcement, Page


class NewAnnouncement(forms.ModelForm):
    minutes = forms.IntegerField(
        min_value=1, max_value=about.MOST_MINUTES, initial=about.USUAL_MINUTES
    )
    no_new_games = forms.BooleanField(required=False, help_text="Games in play go on.")

    class Meta:
        model = Announcement
        fields = ("text",)


@admin.register(Announcement)
class AnnouncementAdmin(QuickAdmin):
    list_display = ("text", "until", "new_games", "is_shown")
    ordering = ("-pk",)
    form = NewAnnouncement
    actions = ("take_down",)

    @admin.display(boolean=True)
    def is_shown(self, row: Announcement) -> bool:
        return row == about.announcement()

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.list_display if obj else ("text", "minutes", "no_new_games")

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_manage_permission(self, request: HttpRequest) -> bool:
        return self.has_add_permission(request)

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Announcement:
        form.save(commit=False)
        sent = form.cleaned_data
        return about.announce(sent["text"], sent["minutes"], new_games=not sent["no_new_games"])

    def offers(self, request: HttpRequest, row: Announcement) -> dict[str, str]:
        return {"take_down": "Take it down"} if self.is_shown(row) else {}

    @admin.action(description="Take down", permissions=["manage"])
    def take_down(self, request: HttpRequest, rows: QuerySet[Announcement]) -> None:
        self.do_each(
            request, rows, lambda row: self.is_shown(row) and about.take_down(), "Taken down."
        )


@admin.register(Page)
class PageAdmin(admin.ModelAdmin):
    list_display = ("title", "slug")
    ordering = ("pk",)
    prepopulated_fields = {"slug": ("title",)}

    def view_on_site(self, page: Page) -> str:
        return f"/pages/{page.slug}"
