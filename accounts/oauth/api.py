"""The route that the consent page's Allow button calls."""

from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from accounts.api.authentication import token_used
from accounts.api.permissions import MayManageAccount
from accounts.api.views import AccountView
from accounts.oauth import grant
from ligretto_site.api.inputs import Body, Text
from ligretto_site.api.schema import operation
from ligretto_site.core.problems import invalid


def _text(required: bool = True) -> Text:
    return Text(
        max_length=grant.LONGEST, trim_whitespace=False, required=required, allow_blank=not required
    )


class NewAuthorization(Body):
    example = {
        "response_type": "code",
        "client_id": "my-app",
        "redirect_uri": "https://app.example/connected",
        "code_challenge": "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM",
        "code_challenge_method": "S256",
        "scope": "read play",
    }

    response_type = _text()
    client_id = _text()
    redirect_uri = _text()
    code_challenge = _text()
    code_challenge_method = _text()
    scope = _text(required=False)
    state = _text(required=False)


class Authorization(TypedDict):
    redirect_to: str
    """The app's address, with a code that lasts a minute and works once."""


class Authorizations(AccountView):
    permission_classes = [MayManageAccount]
    keeps_answers = False

    @operation(
        "authorize_app", "Let an app act for you", (201, Authorization), body=NewAuthorization
    )
    def post(self, request: Request) -> Response:
        """It takes the fields of `/oauth/authorize`."""
        try:
            asking = grant.read_request(list(NewAuthorization.read(request).items()))
        except grant.BadRequest as bad:
            raise invalid(bad.field, bad.reason) from None
        allowed = Authorization(redirect_to=grant.allow(asking, by=token_used(request)))
        return Response(allowed, status=201, headers={"Cache-Control": "no-store"})
