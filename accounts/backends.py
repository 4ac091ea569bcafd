"""Checking a password, for the API and the admin alike, with a limit on guesses."""

from contextlib import suppress
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts import limits, usernames
from accounts.models import User
from ligretto_site.core.addresses import address_of
from ligretto_site.core.problems import Unauthenticated


class LimitedGuesses(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **credentials: Any,
    ) -> User | None:
        """Returns the user if the password matches, even if deactivated: the caller says so."""
        name = usernames.folded(username or "")
        with suppress(Unauthenticated), limits.guessing(name, address_of(request)):
            # An unknown name costs as many hashes as a known one, so the time taken tells nothing.
            user = User.objects.signing_in_as(name) or User()
            if not user.check_password(password):
                raise Unauthenticated
            return user
        return None

    def get_user(self, user_id: int) -> User | None:
        return User.objects.filter(pk=user_id, is_active=True).first()
