"""Signing in, and one's own tokens."""

from collections.abc import Collection
from typing import Any

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import actions, scopes, shapes, tokens
from accounts.api.authentication import caller, token_used
from accounts.api.permissions import AccountScopeOnly
from accounts.api.users import LONGEST_PASSWORD, signed_in
from accounts.api.views import AccountView
from accounts.models import Token, User
from accounts.problems import Deactivated
from accounts.sign_in import check_credentials, sign_in
from ligretto_site.api.inputs import Body, Choice, Line, Switch, Text
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.json import timestamp
from ligretto_site.core.problems import NotFound, invalid


class NewToken(Body):
    example = {"username": "ana", "password": "correct horse at the table"}

    username = Text(max_length=100)
    password = Text(max_length=LONGEST_PASSWORD, trim_whitespace=False)
    label = Line(max_length=100, allow_blank=True, default="")  # type: ignore[assignment]
    revoke_others = Switch(default=False, help_text="Sign out everywhere else.")
    merge_guest = Switch(
        default=False, help_text="With a guest's token: its seats and history pass to the account."
    )


class NewScopedToken(Body):
    example = {"label": "my bot", "scopes": ["read", "play"]}

    label = Line(max_length=100, allow_blank=True, default="")  # type: ignore[assignment]
    scopes = serializers.ListField(child=Choice(list(scopes.ALL)), min_length=1, max_length=10)


class SignedInOrSigningIn(AccountScopeOnly):
    def has_permission(self, request: Request, view: Any) -> bool:
        return request.method == "POST" or super().has_permission(request, view)


class Tokens(View):
    permission_classes = [SignedInOrSigningIn]
    keeps_answers = False

    def prepare(self, request: Request) -> None:
        self.sent = sent = NewToken.read(request)
        self.guest = _guest_to_merge(request) if sent["merge_guest"] else None
        self.account = check_credentials(request, sent["username"], sent["password"])

    def changed_users(self, request: Request) -> Collection[int]:
        return [user.pk for user in (self.account, self.guest) if user]

    @operation(
        "sign_in",
        "Get a token with a password",
        (201, shapes.SignedIn),
        body=NewToken,
        problems=[Deactivated],
    )
    def post(self, request: Request) -> Response:
        label, revoke_others = self.sent["label"], self.sent["revoke_others"]
        return signed_in(*sign_in(self.account, label, revoke_others, self.guest))

    @operation("list_tokens", "List your tokens", (200, shapes.TokenPage), parameters=[PageQuery])
    def get(self, request: Request) -> HttpResponse:
        def as_json(token: Token) -> shapes.Token:
            return {
                "id": token.pk,
                "label": token.label,
                "scopes": token.scopes,
                "created_at": timestamp(token.created_at),
                "expires_at": timestamp(token.expires_at),
                "current": token == token_used(request),
            }

        return self.page(caller(request).tokens.order_by("-id"), as_json)


def _guest_to_merge(request: Request) -> User:
    if not isinstance(request.auth, Token) or not request.auth.user.guest:
        raise invalid("merge_guest", "Send the guest's token with it, as the Authorization header.")
    scopes.check(request.auth.scopes, "account")
    return request.auth.user


class ScopedTokens(AccountView):
    permission_classes = [AccountScopeOnly]
    keeps_answers = False

    @operation(
        "make_token",
        "Make a token for a client or bot",
        (201, shapes.MadeToken),
        body=NewScopedToken,
    )
    def post(self, request: Request) -> Response:
        """It can have only scopes that the token which makes it has."""
        secret = actions.make_token(token_used(request), **NewScopedToken.read(request))
        token = Token.objects.get(digest=tokens.digest_of(secret))
        made = shapes.MadeToken(id=token.pk, token=secret, scopes=token.scopes)
        return Response(made, status=201, headers={"Cache-Control": "no-store"})


class OneToken(AccountView):
    permission_classes = [AccountScopeOnly]

    @operation("revoke_token", "Revoke one of your tokens", (204, None))
    def delete(self, request: Request, token_id: int) -> Response:
        revoked, _ = caller(request).tokens.filter(pk=token_id).delete()
        if not revoked:
            raise NotFound("You have no such token. GET /tokens lists yours.")
        return Response(status=204)
