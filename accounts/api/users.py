"""Guests, accounts and /me."""

import hashlib
from collections.abc import Collection
from typing import Any

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import actions, erasure, limits, passwords, personal_data, shapes, sign_up, usernames
from accounts.api.authentication import caller, token_used
from accounts.api.permissions import MayKnowItself, MayManageAccount, MayRegister, MayWatch
from accounts.api.views import AccountView
from accounts.models import User
from accounts.problems import CodeRequired, UsernameTaken
from ligretto_site.api.inputs import Body, Text
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation
from ligretto_site.api.throttles import ByAddress
from ligretto_site.api.views import View
from ligretto_site.core.addresses import address_of
from ligretto_site.core.json import Json
from ligretto_site.core.languages import offered
from ligretto_site.core.problems import invalid

LONGEST_PASSWORD = 256


def new_password_field() -> Text:
    return Text(max_length=LONGEST_PASSWORD, trim_whitespace=False, validators=[validate_password])


class SigningUp(Body):
    code = Text(
        max_length=100, allow_blank=True, required=False, help_text="A private site's sign-up code."
    )

    @classmethod
    def admitted(cls, request: Request) -> Json:
        sent = cls.read(request)
        sign_up.check_code(sent.pop("code", ""), address_of(request))
        return sent


class NewGuest(SigningUp):
    example = {"name": "Ana"}

    name = Text(max_length=100, allow_blank=True, default="")


class Naming(Body):
    example = {"username": "ana-again"}

    username = Text(max_length=usernames.LONGEST)

    def validate_username(self, username: str) -> str:
        if username == self.context["request"].user.username:  # a kept name may predate a rule
            return username
        username = usernames.normalised(username)
        usernames.validate_username(username)
        usernames.validate_unreserved(username)
        return username


class NewName(Naming):
    username = Text(max_length=usernames.LONGEST, required=False)
    language = Text(
        max_length=10, required=False, allow_null=True, help_text="Of your mails, such as `de`."
    )

    def validate_language(self, language: str | None) -> str:
        code = (language or "").lower().replace("_", "-")
        for each in (code, code.partition("-")[0]):
            if each in offered() or language is None:
                return each
        raise ValidationError(f"Send one of {', '.join(offered())}, or null.", "invalid_choice")

    def validate(self, attrs: Json) -> Json:
        if not attrs:
            raise invalid("username", "Send a `username`, a `language`, or both.", "required")
        return attrs


class NewUser(Naming, SigningUp):
    example = {"username": "ana", "password": "correct horse at the table"}

    password = new_password_field()

    def validate(self, attrs: Json) -> Json:
        try:
            passwords.validate_unlike(attrs["password"], attrs["username"])
        except ValidationError as error:
            raise ValidationError({"password": error}) from None
        return attrs


class NewPassword(Body):
    example = {
        "password": "correct horse at the table",
        "new_password": "another horse at the table",
    }

    password = Text(max_length=LONGEST_PASSWORD, trim_whitespace=False)
    new_password = new_password_field()

    def validate_new_password(self, password: str) -> str:
        passwords.validate_unlike(password, self.context["request"].user.username)
        return password


def user_json(user: User) -> shapes.User:
    shown = shapes.User(
        id=user.pk, username=user.username, guest=user.guest, automated=user.automated
    )
    if user.language:
        shown["language"] = user.language
    return shown


def signed_in(user: User, token: str) -> Response:
    body = shapes.SignedIn(user=user_json(user), token=token)
    return Response(body, status=201, headers={"Cache-Control": "no-store"})


class SignUps(ByAddress):
    rate = limits.SIGN_UPS


class Guests(View):
    permission_classes = [AllowAny]
    throttle_classes = [SignUps]
    keeps_answers = False

    @operation(
        "create_guest",
        "Play at once, with no password",
        (201, shapes.SignedIn),
        body=NewGuest,
        problems=[CodeRequired],
    )
    def post(self, request: Request) -> Response:
        return signed_in(*actions.create_guest(**NewGuest.admitted(request)))


class SearchQuery(PageQuery):
    search = serializers.CharField(max_length=100, help_text="How the name begins, in any case.")


class Users(AccountView):
    keeps_answers = False

    def get_permissions(self) -> Any:
        return [MayRegister() if self.request.method == "POST" else MayWatch()]

    def get_throttles(self) -> Any:
        return [SignUps()] if self.request.method == "POST" else super().get_throttles()

    @operation(
        "search_users", "Find accounts by name", (200, shapes.NamePage), parameters=[SearchQuery]
    )
    def get(self, request: Request) -> HttpResponse:
        """Guests are left out."""
        begins = usernames.folded(SearchQuery.read(request)["search"])
        found = User.objects.filter(folded_username__startswith=begins, guest=False, is_active=True)
        return self.page(
            found.order_by("folded_username"), lambda user: {"username": user.username}
        )

    def prepare(self, request: Request) -> None:
        sent = NewUser.admitted(request)
        self.username, self.hashed = sent["username"], passwords.hashed(sent["password"])

    @operation(
        "register",
        "Make an account",
        (201, shapes.SignedIn),
        body=NewUser,
        problems=[CodeRequired, UsernameTaken],
    )
    def post(self, request: Request) -> Response:
        """Sent with a guest's token, it turns that guest into the account, history and all."""
        return signed_in(*actions.register(self.username, self.hashed, request.user.pk))


class Me(AccountView):
    permission_classes = [MayKnowItself]

    @operation("get_me", "Whose token this is", (200, shapes.User))
    def get(self, request: Request) -> Response:
        return Response(user_json(caller(request)))

    def prepare(self, request: Request) -> None:
        if request.method == "PATCH":
            self.sent = NewName.read(request)
            if "username" in self.sent:
                actions.check_choice(caller(request), self.sent["username"])

    def changed_users(self, request: Request) -> Collection[int]:
        return personal_data.identities(caller(request).pk)

    @operation(
        "rename_me",
        "Change your name, or your language",
        (200, shapes.User),
        body=NewName,
        problems=[UsernameTaken],
    )
    def patch(self, request: Request) -> Response:
        """A guest may change their name at any time, and an account once in 30 days."""
        me = User.objects.filter(pk=caller(request).pk)
        if "language" in self.sent:
            me.update(language=self.sent["language"])
        if "username" in self.sent:
            actions.choose_name(caller(request).pk, self.sent["username"])
        return Response(user_json(me.get()))

    @operation("delete_me", "Delete your account", (204, None))
    def delete(self, request: Request) -> Response:
        """You leave your unfinished games, and are `anonymous` in all of them, which stay whole.

        Your chat, your imports and the names that you gave to games and tournaments are erased,
        and so are the guests that were merged into the account.
        """
        erasure.delete_account(caller(request).pk)
        return Response(status=204)


class Password(AccountView):
    permission_classes = [MayManageAccount]

    def what_was_sent(self, request: Request, key: str) -> str:
        """Hashes the request with the slow password hasher, since its body holds passwords."""
        salt = hashlib.sha256(f"{request.user.pk} {key}".encode()).hexdigest()
        return make_password(super().what_was_sent(request, key), salt)

    def prepare(self, request: Request) -> None:
        sent = NewPassword.read(request)
        self.checked = actions.check_password(request, caller(request), sent["password"])
        self.hashed = passwords.hashed(sent["new_password"])

    @operation("change_password", "Change your password", (204, None), body=NewPassword)
    def post(self, request: Request) -> Response:
        """This revokes all your other tokens."""
        actions.set_password(self.checked, self.hashed, keep=token_used(request))
        return Response(status=204)
