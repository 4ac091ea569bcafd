from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import Token, User
from ligretto_site.admin_tools import QuickAdmin, ReadOnlyAdmin
from ligretto_site.problems import Problem

POWERS = ("is_staff", "is_superuser", "groups", "user_permissions")


@admin.register(User)
class UserAdmin(QuickAdmin, DjangoUserAdmin):
    list_display = ("username", "guest", "is_active", "is_staff", "created_at", "links")
    list_filter = ("guest", "is_active", "is_staff", "deleted", "created_at")
    search_fields = ("username",)
    ordering = ("-created_at",)
    actions = ("deactivate", "reactivate", "revoke_tokens")
    fieldsets = (
        (None, {"fields": ("username", "password", "guest", "is_active", "created_at", "links")}),
        ("Permissions", {"fields": POWERS}),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        if obj is None:
            return ()
        fixed = ("username", "guest", "is_active", "created_at", "links")
        return fixed if request.user.is_superuser else fixed + POWERS

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request) and (obj is None or _outranks(request, obj))

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        # Only what the form can change: the player may be registering or leaving just now.
        obj.save(update_fields=["is_staff", "is_superuser"] if change else None)

    @admin.display(description="Theirs")
    def links(self, user: User) -> str:
        return format_html(
            '<a href="{}?seats__user={id}">games</a> · <a href="{}?user={id}">tokens</a>',
            reverse("admin:games_game_changelist"),
            reverse("admin:accounts_token_changelist"),
            id=user.pk,
        )

    @admin.action(description="Deactivate", permissions=["manage"])
    def deactivate(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self.do_each(request, users, lambda user: _set_active(request, user, False), "Deactivated.")

    @admin.action(description="Activate again", permissions=["manage"])
    def reactivate(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self.do_each(request, users, lambda user: _set_active(request, user, True), "Activated.")

    def has_revoke_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.delete_token")

    @admin.action(description="Revoke all their tokens", permissions=["revoke"])
    def revoke_tokens(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse | None:
        if question := self.ask_first(request, "Revoke every token of these users?", users):
            return question
        self.do_each(request, users, lambda user: user.tokens.all().delete(), "Tokens revoked.")
        return None


def _outranks(request: HttpRequest, user: User) -> bool:
    """Else anyone who may change users could take over a superuser."""
    return not user.deleted and (request.user.is_superuser or not user.is_staff)


def _set_active(request: HttpRequest, user: User, active: bool) -> None:
    if user.pk == request.user.pk or not _outranks(request, user):
        raise Problem("not_allowed", "You cannot change your own, a deleted or a staff account.")
    User.objects.filter(pk=user.pk, deleted=False).update(is_active=active)


@admin.register(Token)
class TokenAdmin(ReadOnlyAdmin):
    list_display = fields = ("id", "user", "label", "created_at", "expires_at")
    list_select_related = ("user",)
    list_filter = ("created_at",)
    linked_by = ("user",)
    search_fields = ("user__username", "label")
    ordering = ("-id",)
    actions = ("revoke",)

    has_revoke_permission = UserAdmin.has_revoke_permission

    @admin.action(description="Revoke", permissions=["revoke"])
    def revoke(self, request: HttpRequest, tokens: QuerySet[Token]) -> HttpResponse | None:
        if question := self.ask_first(request, "Revoke these tokens?", tokens):
            return question
        self.do_each(request, tokens, lambda t: Token.objects.filter(pk=t.pk).delete(), "Revoked.")
        return None
