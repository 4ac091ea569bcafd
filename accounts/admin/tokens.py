"""The admin's pages for reading and revoking tokens."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.admin.search import name_holds
from accounts.mentions import named
from accounts.models import Token, User
from ligretto_site.core.admin.pages import ReadOnlyAdmin, SearchedByWord
from ligretto_site.core.search import holds


@admin.register(Token)
class TokenAdmin(SearchedByWord, ReadOnlyAdmin):
    list_display = fields = ("id", "user_link", "label", "scope_names", "created_at", "expires_at")
    list_select_related = ("user",)
    list_filter = ("created_at",)
    linked_by = ("user",)
    leads_to = {"user_link": (User, "user_name")}
    search_help_text = "Part of a username or of a label."
    ordering = ("-id",)
    actions = ("revoke",)

    def matching(self, word: str) -> Q:
        return name_holds("user", word) | holds("label", word)

    def describe(self, token: Token) -> str:
        return f"Token {token.pk} of {named(token.user)}"

    @admin.display(description="User")
    def user_name(self, token: Token) -> str:
        return token.user.username

    @admin.display(description="User")
    def user_link(self, token: Token) -> str:
        url = reverse("admin:accounts_user_change", args=[token.user_id])
        return format_html('<a href="{}">{}</a>', url, token.user.username)

    def has_revoke_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.delete_token")

    @admin.action(description="Revoke", permissions=["revoke"])
    def revoke(self, request: HttpRequest, tokens: QuerySet[Token]) -> None:
        self.ask_first(request, "Revoke these tokens?", tokens)
        self.do_each(request, tokens, lambda t: Token.objects.filter(pk=t.pk).delete(), "Revoked.")
