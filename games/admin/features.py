"""The base of a feature's admin pages, which use the permissions to view and change games."""

from typing import Any

from django.db.models import Model
from django.http import HttpRequest

from accounts.mentions import quoted
from accounts.models import User
from ligretto_site.core.admin.pages import ReadOnlyAdmin


class AsForGames(ReadOnlyAdmin):
    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return request.user.has_perm("games.view_game") or self.has_manage_permission(request)

    def has_manage_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    def describe(self, row: Any) -> str:
        """Names a row that has `name` and `named_by`, so that erasure finds the name in the log."""
        author = User.objects.filter(pk=row.named_by or 0).first()
        kind = f"{type(row).__name__} {row.pk}"
        return f"{kind}, {quoted(row.name, author)}" if author else kind
