"""The admin's pages for reading and hiding chat."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.admin.search import name_holds
from accounts.admin.users import UserAdmin
from accounts.mentions import quoted
from accounts.models import User
from games.actions.chat import hide
from games.admin.history import PartOfGameAdmin
from games.models import FLIPS, Message
from ligretto_site.core.admin.links import Related, admin_of, url_for
from ligretto_site.core.admin.pages import SearchedByWord
from ligretto_site.core.search import holds

UserAdmin.related.insert(0, Related("Messages", Message, "author"))


@admin.register(Message)
class MessageAdmin(SearchedByWord, PartOfGameAdmin):
    list_display = fields = ("at", "game_link", "author_name", "text", "hidden")
    list_filter = ("at",)
    linked_by = ("game__id", "author")
    search_help_text = "A game's id, or part of a username or of the text."
    ordering = ("-at",)
    actions = ("hide",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Message]:
        return Message.objects.filter(author__isnull=False).select_related("author")

    def matching(self, word: str) -> Q:
        return Q(game=word) | name_holds("author", word) | holds("details__text", word)

    def describe(self, message: Message) -> str:
        assert message.author is not None
        return f"Message in game {message.game_id}: {quoted(self.text(message), message.author)}"

    @admin.display(description="Author")
    def author_name(self, message: Message) -> str:
        return str(message.author)

    def text(self, message: Message) -> str:
        return str(message.details["text"])

    @admin.display(boolean=True)
    def hidden(self, message: Message) -> bool:
        return bool(message.details.get("hidden"))

    def offers(self, request: HttpRequest, message: Message) -> dict[str, str]:
        return {} if self.hidden(message) else {"hide": "Hide"}

    @admin.action(description="Hide", permissions=["manage"])
    def hide(self, request: HttpRequest, chat: QuerySet[Message]) -> None:
        self.ask_first(request, "Hide these messages from everyone?", chat)
        self.do_each(request, chat, lambda message: hide(message.game_id, message.seq), "Hidden.")


def said_in(game_id: str) -> QuerySet[Message]:
    """Returns a game's chat, latest first. Excluding flips lets the query use the smaller index."""
    chat = Message.objects.exclude(FLIPS).filter(game=game_id, author__isnull=False)
    return chat.select_related("author").order_by("-seq")


def chat_lines(request: HttpRequest, chat: Iterable[Message]) -> list[dict[str, Any]]:
    """Messages for the template `chat.html`, or none if this viewer may not read them."""
    if not url_for(request, Message):
        return []
    return [
        {
            "message": message,
            "author_url": url_for(request, User, message.author_id),
            "buttons": admin_of(Message).buttons(request, message),
        }
        for message in sorted(chat, key=lambda message: message.seq)
    ]
