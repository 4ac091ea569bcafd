"""The secrets in a mail's links: Django's reset tokens, which nothing stores."""

import re
from copy import copy
from hashlib import sha256

from django.contrib.auth.tokens import PasswordResetTokenGenerator

from accounts.models import Letter, User
from ligretto_site.core.database.locks import lock_users
from ligretto_site.core.problems import invalid
from ligretto_site.models import SigningKey

FORM = re.compile(r"([0-9]{1,18})-([0-9a-z]{1,13}-[0-9a-f]{32})")


class Tokens(PasswordResetTokenGenerator):
    """Makes and checks link tokens, which expire in an hour or when password or address change."""

    def __init__(self, kind: Letter.Kind) -> None:
        super().__init__()
        self.kind, self.key_salt = kind, f"ligretto {kind}"
        # The servers of one site share a database, but need not share SECRET_KEY.
        self.secret = sha256(b"mail" + SigningKey.load().private_bytes_raw()).hexdigest()

    def as_addressed(self, user: User) -> User:
        """Returns a copy of the user whose `email` is the one that this kind of link is tied to."""
        addressed = copy(user)
        addressed.last_login = None  # or signing in to the admin would end a pending link
        if self.kind == Letter.Kind.CONFIRM:
            addressed.email = user.pending_email or user.email
        return addressed

    def for_user(self, user: User) -> str:
        return f"{user.pk}-{self.make_token(self.as_addressed(user))}"

    def locked_owner(self, token: str) -> User:
        lock_users([self.owner(token).pk])
        return self.owner(token)

    def owner(self, token: str) -> User:
        if parts := FORM.fullmatch(token):
            user = User.objects.filter(pk=parts[1], is_active=True).first()
            if user and self.check_token(self.as_addressed(user), parts[2]):
                return user
        raise invalid(
            "token",
            "This link has been used, or is over an hour old. Ask for another.",
            "dead_link",
        )
