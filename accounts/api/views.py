"""The base of the views that change the caller's own account."""

from collections.abc import Collection

from rest_framework.request import Request

from ligretto_site.api.views import View


class AccountView(View):
    def changed_users(self, request: Request) -> Collection[int]:
        return [request.user.pk] if request.user.pk else []
