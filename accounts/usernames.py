"""What a username may be, and how a guest gets one."""

import re
import secrets
import unicodedata
from collections.abc import Iterator

from django.core.exceptions import ValidationError

LONGEST = 30
# Shown for every deleted account, so nobody may take it.
ANONYMOUS = "anonymous"
PATTERN = re.compile(r"\w[\w.-]*")


def normalised(username: str) -> str:
    return unicodedata.normalize("NFKC", username)


def folded(username: str) -> str:
    """Names that differ only in case are one name, in any alphabet and on either database."""
    return normalised(username).casefold()


def validate_username(username: str) -> None:
    if len(username) > LONGEST or not PATTERN.fullmatch(username):
        raise ValidationError(
            f"Use up to {LONGEST} letters, digits and _ . - , starting with a letter or digit."
        )
    if folded(username) == ANONYMOUS:
        raise ValidationError("That name is kept for deleted accounts. Choose another.")


def for_guest(name: str) -> Iterator[str]:
    """Names to try in turn: the guest's own, then the same with ever longer numbers."""
    stem = "-".join(re.findall(r"\w+", normalised(name)))
    if stem and folded(stem) != ANONYMOUS:
        yield stem[:LONGEST]
    for digits in range(4, 14):
        number = f"-{secrets.randbelow(10**digits):0{digits}}"
        yield (stem or "guest")[: LONGEST - len(number)] + number
