"""What a username may be, and how a guest gets one."""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from functools import cache

from django.core.exceptions import ValidationError

from accounts import lookalikes, spelling

LONGEST = 30
# The name shown for every deleted account, so nobody may take it.
ANONYMOUS = "anonymous"
# These names seem to speak for the site, so only staff give them out.
RESERVED = (
    *("admin", "admins", "administrator", "mod", "mods", "moderator", "moderators"),
    *("ligretto", "official", "root", "site", "staff", "superuser", "support", "system"),
)


def normalised(username: str) -> str:
    """Applies NFKC, except to the vowel "am" of Thai and Lao, whose two halves fonts draw badly."""
    username = unicodedata.normalize("NFKC", username)
    return username.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")


def folded(username: str) -> str:
    """Case-folds a name, so that case is ignored in any alphabet and on either database."""
    return unicodedata.normalize("NFKC", username).casefold()


def validate_username(username: str) -> None:
    """Raises ValidationError unless a new name is well formed. This applies to staff too."""
    if advice := _fault(normalised(username)):
        raise ValidationError(
            advice, "name_reserved" if _passes_for(username, ANONYMOUS) else "misspelt"
        )


def validate_unreserved(username: str) -> None:
    if _is_reserved(username):
        raise ValidationError("That name is kept for staff. Choose another.", "name_reserved")


def _fault(username: str) -> str | None:
    if len(username) > LONGEST:
        return f"Use up to {LONGEST} characters."
    if _passes_for(username, ANONYMOUS):
        return "That name is kept for deleted accounts. Choose another."
    return spelling.fault(username)


def _is_reserved(username: str) -> bool:
    """Whether a name looks reserved: alone, numbered or combined, as `admin2` or `site-staff`."""
    name = normalised(username)
    words = re.findall(r"[^\d_.-]+", name)
    readings = [re.sub(r"[_.-]", "", name), "".join(words)]
    return any(_passes_for(each, *RESERVED) for each in readings) or (
        bool(words) and all(_passes_for(word, *RESERVED) for word in words)
    )


def _passes_for(username: str, *names: str) -> bool:
    return not _skeletons_of(names).isdisjoint(lookalikes.skeletons(username))


@cache
def _skeletons_of(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(skeleton for name in names for skeleton in lookalikes.skeletons(name))


def for_guest(name: str) -> Iterator[str]:
    """Names to try in turn: the guest's own, then the same with ever longer numbers."""
    stem = _stem(name)
    if not _fault(stem):
        yield stem
    [zero] = spelling.zeros(stem) or {ord("0")}
    for digits in range(4, 14):
        number = "".join(chr(zero + secrets.randbelow(10)) for _ in range(digits))
        numbered = f"{spelling.shortened(stem, LONGEST - 1 - digits)}-{number}"
        yield f"guest-{secrets.randbelow(10**digits):0{digits}}" if _fault(numbered) else numbered


def _stem(name: str) -> str:
    """A username made of as many of a name's words as are valid together, or nothing."""
    stem = ""
    for word in spelling.words(normalised(name)):
        longer = f"{stem}-{word}" if stem else word
        if len(stem) < LONGEST and not spelling.fault(longer):
            stem = longer
    stem = spelling.shortened(stem, LONGEST)
    return "" if _is_reserved(stem) else stem
