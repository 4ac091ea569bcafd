"""Password hashing and validators. A password is the same however its accents are typed."""

import unicodedata
from typing import Any

from django.contrib.auth import hashers
from django.contrib.auth.password_validation import MinimumLengthValidator
from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import usernames
from ligretto_site.core.database.locks import lock_users


def composed(password: str) -> str:
    return unicodedata.normalize("NFC", password)


def hashed(password: str) -> str:
    return hashers.make_password(composed(password))


def spellings(password: str) -> list[str]:
    """Returns the Unicode forms to try, since older hashes are of whatever the keyboard sent.

    Each form costs a hash, so there are two at most, and one if there are no accents.
    """
    usual = composed(password)
    other = unicodedata.normalize("NFD", password) if password == usual else password
    return [usual] if other == usual else [usual, other]


def validate_unlike(password: str, username: str) -> None:
    if usernames.folded(password) == usernames.folded(username):
        raise ValidationError("Choose a password that is not the username.", "same_as_username")


class NotTheUsername:
    def validate(self, password: str, user: Any = None) -> None:
        if user is not None:
            validate_unlike(password, user.username)

    def get_help_text(self) -> str:
        return "Your password can't be your username."


class LongEnough(MinimumLengthValidator):
    def validate(self, password: str, user: Any = None) -> None:
        super().validate(composed(password), user)


class RevokesTokens:
    """A validator that revokes tokens when Django's admin or a command changes a password."""

    def validate(self, password: str, user: Any = None) -> None:
        """Accepts every password."""

    @transaction.atomic
    def password_changed(self, password: str, user: Any = None) -> None:
        lock_users([user.pk])  # or a token that is being issued just now would be missed
        user.tokens.all().delete()

    def get_help_text(self) -> str:
        return "A new password signs the account out of every game client."
