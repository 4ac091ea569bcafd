"""One list of all that staff have done."""

from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.admin.search import name_holds
from games.moderation.models import StaffAction
from ligretto_site.core.admin.links import url_for
from ligretto_site.core.admin.pages import ReadOnlyAdmin, SearchedByWord
from ligretto_site.core.search import holds


@admin.register(StaffAction)
class StaffActionAdmin(SearchedByWord, ReadOnlyAdmin):
    fields = ("action_time", "who", "object_repr", "what")
    list_display_links = None
    list_select_related = ("user", "content_type")
    list_filter = ("action_time",)
    search_help_text = "Part of a name, of an id or of what was done."
    ordering = ("-id",)

    def get_list_display(self, request: HttpRequest) -> Any:
        @admin.display(description="To whom or what")
        def subject(entry: StaffAction) -> str:
            model = entry.content_type.model_class() if entry.content_type else None
            is_there = model and entry.object_id and not entry.is_deletion()
            url = url_for(request, model, entry.object_id) if model and is_there else ""
            words = entry.object_repr
            return format_html('<a href="{}">{}</a>', url, words) if url else words

        return ("action_time", "who", subject, "what")

    def matching(self, word: str) -> Q:
        in_words = holds("object_repr", word) | holds("change_message", word)
        return name_holds("user", word) | in_words

    def who(self, entry: StaffAction) -> str:
        return str(entry.user)

    def what(self, entry: StaffAction) -> str:
        return "Deleted." if entry.is_deletion() else entry.get_change_message()
