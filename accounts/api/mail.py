"""The routes for a user's email address, and for resetting a forgotten password."""

from django.core.validators import validate_email
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits, shapes
from accounts.actions import check_password
from accounts.api.authentication import caller
from accounts.api.permissions import AccountScopeOnly
from accounts.api.users import LONGEST_PASSWORD, new_password_field
from accounts.api.views import AccountView
from accounts.mail import actions
from accounts.models import User
from ligretto_site.api.inputs import Body, Text
from ligretto_site.api.schema import operation
from ligretto_site.api.throttles import ByAddress
from ligretto_site.api.views import View
from ligretto_site.core.json import Json
from ligretto_site.core.problems import Forbidden, invalid

LONGEST_ADDRESS = 254
EXAMPLE_TOKEN = "7-d1x2k0-0f3a9c1e5b7d4f60a8c2e4b6d8f01a35"


class NewAddress(Body):
    example = {"email": "ana@example.org", "password": "correct horse at the table"}

    email = Text(max_length=LONGEST_ADDRESS, validators=[validate_email])
    password = Text(max_length=LONGEST_PASSWORD, trim_whitespace=False)


class MailedToken(Body):
    example = {"token": EXAMPLE_TOKEN}

    token = Text(max_length=100, help_text="What follows `#token=` in the mail's link.")


class ResetRequest(Body):
    example = {"username": "ana"}

    username = Text(max_length=100, required=False)
    email = Text(max_length=LONGEST_ADDRESS, required=False)

    def validate(self, attrs: Json) -> Json:
        if len(attrs) != 1:
            raise invalid("username", "Send either a `username` or an `email`.")
        return attrs


class Reset(MailedToken):
    example = {"token": EXAMPLE_TOKEN, "new_password": "another horse at the table"}

    new_password = new_password_field()


def _address(request: Request, status: int = 200) -> Response:
    user = User.objects.get(pk=request.user.pk or 0)
    shown = shapes.EmailAddress(
        email=user.email or None, confirmed=user.email_confirmed, pending=user.pending_email or None
    )
    return Response(shown, status, headers={"Cache-Control": "no-store"})


class MyAddress(AccountView):
    has_etag = False
    permission_classes = [AccountScopeOnly]
    keeps_answers = False

    @operation("get_my_email", "Read your address", (200, shapes.EmailAddress))
    def get(self, request: Request) -> Response:
        return _address(request)

    def prepare(self, request: Request) -> None:
        if request.method == "PUT":
            self.sent = NewAddress.read(request)
            actions.check_is_on()
            check_password(request, caller(request), self.sent["password"])

    @operation(
        "set_my_email",
        "Give your address",
        (202, shapes.EmailAddress),
        body=NewAddress,
        problems=[Forbidden],
    )
    def put(self, request: Request) -> Response:
        """It gets a mail, and counts only once that has been confirmed.

        Until then an earlier confirmed address counts, and it is told of the change.
        """
        actions.set_address(caller(request).pk, self.sent["email"])
        return _address(request, status=202)

    @operation("delete_my_email", "Remove your address", (204, None))
    def delete(self, request: Request) -> Response:
        actions.forget_address(caller(request).pk)
        return Response(status=204)


class Recoveries(ByAddress):
    rate = limits.RECOVERIES


class ForAnyone(View):
    # A token that this browser still holds may be dead, which must not stand in the way.
    authentication_classes = []
    permission_classes = [AllowAny]
    throttle_classes = [Recoveries]
    keeps_answers = False


class Confirmations(ForAnyone):
    @operation("confirm_email", "Confirm an address", (204, None), body=MailedToken)
    def post(self, request: Request) -> Response:
        actions.confirm_address(**MailedToken.read(request))
        return Response(status=204)


class Resets(ForAnyone):
    @operation(
        "ask_for_password_reset",
        "Ask for a link to choose a new password",
        (202, None),
        body=ResetRequest,
        problems=[Forbidden],
    )
    def post(self, request: Request) -> Response:
        """The answer is the same whether or not there is such an account."""
        sent = ResetRequest.read(request)
        actions.check_is_on()
        actions.ask_for_reset(**sent)
        return Response(status=202)


class ConfirmReset(ForAnyone):
    def prepare(self, request: Request) -> None:
        self.sent = Reset.read(request)
        self.hashed = actions.hash_for_reset(**self.sent)

    @operation("reset_password", "Choose a new password", (204, None), body=Reset)
    def post(self, request: Request) -> Response:
        """Once, within an hour. It revokes every token."""
        actions.reset_password(self.sent["token"], self.hashed)
        return Response(status=204)
