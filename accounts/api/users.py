"""Guests, accounts and /me."""

from django.contrib.auth.password_validation import validate_password
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import actions, usernames
from accounts.api.authentication import caller, viewer_id
from accounts.models import User
from ligretto_site import limits
from ligretto_site.addresses import address_of
from ligretto_site.api.inputs import Body, Text
from ligretto_site.api.json import Json
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View

LONGEST_PASSWORD = 256


def new_password_field() -> Text:
    return Text(max_length=LONGEST_PASSWORD, trim_whitespace=False, validators=[validate_password])


class NewGuest(Body):
    name = Text(max_length=100, allow_blank=True, default="")


class NewUser(Body):
    username = Text(max_length=usernames.LONGEST)
    password = new_password_field()

    def validate_username(self, username: str) -> str:
        username = usernames.normalised(username)
        usernames.validate_username(username)
        return username


class NewPassword(Body):
    password = Text(max_length=LONGEST_PASSWORD, trim_whitespace=False)
    new_password = new_password_field()


def user_json(user: User) -> Json:
    return {"id": user.pk, "username": user.username, "guest": user.guest}


def signed_in(user: User, token: str) -> Response:
    body = {"user": user_json(user), "token": token}
    return Response(body, status=201, headers={"Cache-Control": "no-store"})


class Guests(View):
    open_methods = ("POST",)

    @operation("create_guest", "Play at once, with no password", (201, "SignedIn"), body=NewGuest)
    def post(self, request: Request) -> Response:
        limits.SIGN_UPS.take(address_of(request))
        return signed_in(*actions.create_guest(**NewGuest.read(request)))


class Users(View):
    open_methods = ("POST",)

    @operation(
        "register",
        "Make an account",
        (201, "SignedIn"),
        body=NewUser,
        problems="username_taken",
    )
    def post(self, request: Request) -> Response:
        """Sent with a guest's token, it turns that guest into the account, history and all."""
        limits.SIGN_UPS.take(address_of(request))
        return signed_in(*actions.register(**NewUser.read(request), caller_id=viewer_id(request)))


class Me(View):
    open_methods = ()

    @operation("get_me", "Whose token this is", (200, "User"))
    def get(self, request: Request) -> Response:
        return Response(user_json(User.objects.get(pk=caller(request).user_id)))

    @operation("delete_me", "Delete your account", (204, None))
    def delete(self, request: Request) -> Response:
        """You leave your unfinished games, and are `anonymous` in all of them, which stay whole."""
        actions.delete_account(caller(request).user_id)
        return Response(status=204)


class Password(View):
    @operation("change_password", "Change your password", (204, None), body=NewPassword)
    def post(self, request: Request) -> Response:
        """This revokes all your other tokens."""
        actions.change_password(request._request, caller(request), **NewPassword.read(request))
        return Response(status=204)
