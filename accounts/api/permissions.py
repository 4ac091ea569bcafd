"""Who may use a route, and with which scope. `read`, or the route's own scope, may read it."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from accounts import scopes
from accounts.models import Token


class WithScope(BasePermission):
    scope: scopes.Scope
    # The methods that need no token. A token that is sent anyway must still have the scope.
    open_to_all: Sequence[str] = ()

    def has_permission(self, request: Request, view: Any) -> bool:
        if not isinstance(request.auth, Token):
            return request.method in self.open_to_all or request.user.is_authenticated
        scopes.check(request.auth.scopes, *self.scopes_for(request))
        return True

    def scopes_for(self, request: Request) -> list[scopes.Scope]:
        return ["read", self.scope] if request.method in SAFE_METHODS else [self.scope]


class MayPlay(WithScope):
    """The default permission of every view: a token with the scope `play`, or `read` to read."""

    scope = "play"


class MayWatch(MayPlay):
    """Reading needs no token, unless the site has a sign-up code."""

    @property
    def open_to_all(self) -> Sequence[str]:  # type: ignore[override]
        return () if settings.SIGN_UP_CODE else SAFE_METHODS


class MayReadAboutTheSite(MayPlay):
    """Lets anyone read, even on a private site. For routes that say nothing of any player."""

    open_to_all = SAFE_METHODS


class MayManageAccount(WithScope):
    scope = "account"


class MayRegister(MayManageAccount):
    open_to_all = ("POST",)


class MayKnowItself(MayManageAccount):
    """Lets a token of any scope read whose it is, as a bot must before it can play."""

    def scopes_for(self, request: Request) -> list[scopes.Scope]:
        return list(scopes.ALL) if request.method in SAFE_METHODS else [self.scope]


class AccountScopeOnly(MayManageAccount):
    """Requires the scope `account` even to read, since a connected app may hold a `read` token."""

    def scopes_for(self, request: Request) -> list[scopes.Scope]:
        return [self.scope]
