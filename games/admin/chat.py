"""Reading chat, and hiding it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.actions.chat import hide
from games.admin.history import PartOfGameAdmin
from games.models import Message


@admin.register(Message)
class MessageAdmin(PartOfGameAdmin):
    list_display = fields = ("at", "game_link", "author", "text", "hidden")
    list_filter = ("at",)
    linked_by = ("game__id",)
    search_fields = ("game__id__exact", "author__username__iexact", "details__text")
    search_help_text = "A game's id, a username, or words."
    ordering = ("-at",)
    actions = ("hide",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Message]:
        return Message.objects.filter(author__isnull=False).select_related("author")

    def text(self, message: Message) -> str:
        return str(message.details["text"])

    @admin.display(boolean=True)
    def hidden(self, message: Message) -> bool:
        return bool(message.details.get("hidden"))

    @admin.action(description="Hide", permissions=["manage"])
    def hide(self, request: HttpRequest, chat: QuerySet[Message]) -> HttpResponse | None:
        if question := self.ask_first(request, "Hide these messages from everyone?", chat):
            return question
        self.do_each(request, chat, lambda message: hide(message.game_id, message.seq), "Hidden.")
        return None
