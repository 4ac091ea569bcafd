"""Users: the list, one user's page, and its forms."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.db.models import Q
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html_join

from accounts.admin import forms, rank
from accounts.admin.search import name_holds
from accounts.admin.user_actions import UserActions
from accounts.models import Token, User
from ligretto_site.core.admin.links import Related
from ligretto_site.core.admin.pages import SearchedByWord

FACTS = ("username", "guest", "automated", "is_active", "muted", "created_at")
RANKS = ("is_staff", "is_superuser")
POWERS = (*RANKS, "groups", "user_permissions")


@admin.register(User)
class UserAdmin(SearchedByWord, UserActions, DjangoUserAdmin):
    list_display = ("username", "guest", "automated", "is_active", "is_staff", "created_at")
    list_filter = ("guest", "automated", "is_active", "is_staff", "deleted", "created_at")
    search_help_text = "Part of a username."
    ordering = ("-created_at",)
    # Other apps add their own lists to these links.
    related: list[Related] = [Related("Tokens", Token, "user")]
    fieldsets = ((None, {"fields": FACTS}), ("Permissions", {"fields": POWERS}))
    form = ModelForm
    add_form = forms.NewUser
    change_password_form = forms.NewPassword

    def get_list_display(self, request: HttpRequest) -> Any:
        def theirs(user: User) -> str:
            return format_html_join(" · ", '<a href="{1}">{0}</a>', self.links(request, user))

        return [*super().get_list_display(request), theirs]

    def matching(self, word: str) -> Q:
        return name_holds("pk", word)

    def muted(self, user: User) -> str:
        return f"Until {user.muted_until:%Y-%m-%d %H:%M} UTC" if user.is_muted else "No"

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        if obj is None:
            return ()
        if not request.user.is_superuser:
            return FACTS + POWERS
        # Nobody lowers their own rank, so one superuser is always left.
        return FACTS + RANKS if obj.pk == request.user.pk else FACTS

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        is_within_rank = obj is None or rank.outranks(request, obj)
        return super().has_change_permission(request) and is_within_rank

    def has_add_permission(self, request: HttpRequest) -> bool:
        """Requires the change permission too, as Django's page for adding a user does."""
        return super().has_add_permission(request) and self.has_change_permission(request)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().add_view(request, *args, **kwargs)
        except IntegrityError:  # the name was taken meanwhile, which the form will now say
            return super().add_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.save()
        # Save only the changed fields: the player may be registering or leaving just now.
        elif ranks := [name for name in RANKS if name in form.changed_data]:
            rank.check_still_superuser(request)
            obj.save(update_fields=ranks)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        user = context["original"]
        if user and self._may_reset_password(request, user):
            url = reverse("admin:auth_user_password_change", args=[user.pk])
            context["more_links"] = [("Reset password", url)]
        return super().render_change_form(request, context, *args, **kwargs)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        if not self._may_reset_password(request, self.get_object(request, id)):
            raise PermissionDenied
        return super().user_change_password(request, id, form_url)

    def _may_reset_password(self, request: HttpRequest, user: User | None) -> bool:
        """Requires the right to revoke tokens too: a reset revokes them, and opens the account."""
        return self.has_change_permission(request, user) and self.has_revoke_permission(request)
