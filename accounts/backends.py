"""Checking a password, for the API and the admin alike, with a limit on guesses."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts import limits, usernames
from accounts.models import User
from ligretto_site.core.addresses import address_of


class LimitedGuesses(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **credentials: Any,
    ) -> User | None:
        """One who is deactivated passes, and is told so by the caller."""
        name, address = usernames.folded(username or ""), address_of(request)
        counted = {
            limits.GUESSES: f"{address} {name}",
            limits.GUESSES_FROM_AN_ADDRESS: address,
            limits.GUESSES_AT_A_NAME: name,
        }
        # Counted before the check, or many guesses at once would all get through.
        for rate, key in counted.items():
            rate.take(key)
        # An unknown name costs as many hashes as a known one, so the time taken tells nothing.
        user = User.objects.signing_in_as(name) or User()
        if not user.check_password(password):
            return None
        for rate, key in counted.items():
            rate.take(key, turns=-1)
        return user

    def get_user(self, user_id: int) -> User | None:
        return User.objects.filter(pk=user_id, is_active=True).first()
