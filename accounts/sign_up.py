"""The code that a private server asks of newcomers."""

import unicodedata
from hmac import compare_digest

from django.conf import settings

from accounts import limits
from accounts.problems import CodeRequired

# The name under which wrong codes are rate-limited. Its space keeps it apart from usernames.
COUNTED_AS = "sign-up code"


def check_code(code: str, address: str) -> None:
    if not settings.SIGN_UP_CODE:
        return
    if not code:
        raise CodeRequired
    with limits.guessing(COUNTED_AS, address):
        if not compare_digest(_plain(code), _plain(settings.SIGN_UP_CODE)):
            raise CodeRequired("That is not this site's sign-up code. Check it.")


def _plain(code: str) -> bytes:
    return unicodedata.normalize("NFC", code).encode()
