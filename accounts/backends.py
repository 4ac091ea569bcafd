"""Checking a password, for the API and the admin alike, with a limit on guesses."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts import usernames
from accounts.models import User
from ligretto_site import limits
from ligretto_site.addresses import address_of


class LimitedGuesses(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **credentials: Any,
    ) -> User | None:
        name, address = usernames.folded(username or ""), address_of(request)
        counted = {
            limits.GUESSES: f"{address} {name}",
            limits.GUESSES_FROM_AN_ADDRESS: address,
            limits.GUESSES_AT_A_NAME: name,
        }
        # Counted before the check, or many guesses at once would all get through.
        for rate, key in counted.items():
            rate.take(key)
        user = super().authenticate(request, username, password, **credentials)
        if user is not None:
            for rate, key in counted.items():
                rate.take(key, turns=-1)
        return user
