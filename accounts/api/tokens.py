"""Signing in, and one's own tokens."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import actions
from accounts.api.authentication import caller
from accounts.api.users import LONGEST_PASSWORD, signed_in
from accounts.models import Token
from ligretto_site.api.inputs import Body, Switch, Text
from ligretto_site.api.json import Json, timestamp
from ligretto_site.api.paging import PageQuery, page
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.problems import Problem


class NewToken(Body):
    username = Text(max_length=100)
    password = Text(max_length=LONGEST_PASSWORD, trim_whitespace=False)
    label = Text(max_length=100, allow_blank=True, default="")  # type: ignore[assignment]
    revoke_others = Switch(default=False, help_text="Sign out everywhere else.")


class Tokens(View):
    open_methods = ("POST",)

    @operation("sign_in", "Get a token with a password", (201, "SignedIn"), body=NewToken)
    def post(self, request: Request) -> Response:
        return signed_in(*actions.sign_in(request._request, **NewToken.read(request)))

    @operation("list_tokens", "List your tokens", (200, "TokenPage"), parameters=[PageQuery])
    def get(self, request: Request) -> Response:
        me = caller(request)

        def as_json(token: Token) -> Json:
            return {
                "id": token.pk,
                "label": token.label,
                "created_at": timestamp(token.created_at),
                "expires_at": timestamp(token.expires_at),
                "current": token.pk == me.token_id,
            }

        return page(request, Token.objects.filter(user=me.user_id), ("-id",), as_json)


class OneToken(View):
    @operation("revoke_token", "Revoke one of your tokens", (204, None), problems="not_found")
    def delete(self, request: Request, token_id: int) -> Response:
        revoked, _ = Token.objects.filter(user=caller(request).user_id, pk=token_id).delete()
        if not revoked:
            raise Problem("not_found", "You have no such token. GET /tokens lists yours.")
        return Response(status=204)
