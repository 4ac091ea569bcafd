"""Finding part of a text in any case and alphabet.

SQLite, and PostgreSQL in the C locale, know the cases of ASCII alone. So a word becomes a regular
expression that spells out every case of each letter, which both read alike.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from functools import cache

from django.db.models import Q

# These limits keep a regular expression within what PostgreSQL will compile.
MOST_WORDS = 8
LONGEST_WORD = 100
# No character above this code point has upper and lower cases.
LAST_CASED = 0x1FFFF


def every_word(term: str, matching: Callable[[str], Q]) -> Q:
    return Q(*(matching(word[:LONGEST_WORD]) for word in term.split()[:MOST_WORDS]))


def holds(field: str, word: str) -> Q:
    # The double s is one letter here, because ß folds to it.
    letters = re.findall("ss|.", _folded(word))
    return Q(**{f"{field}__regex": "".join(map(_any_spelling, letters))})


def _folded(text: str) -> str:
    """Folds case by way of capitals, so that Turkish's dotted and dotless i are both an i."""
    return unicodedata.normalize("NFC", text.upper().casefold().replace("i\u0307", "i"))


def _any_spelling(letter: str) -> str:
    cases = {letter, *_cases().get(letter, ())}
    cases |= {unicodedata.normalize("NFD", case) for case in cases}
    spellings = [re.escape(case) for case in sorted(cases) if case != "ss"]
    if letter == "ss":
        spellings.append(_any_spelling("s") * 2)
    return f"(?:{'|'.join(spellings)})"


@cache
def _cases() -> dict[str, list[str]]:
    cases = defaultdict(list)
    for character in map(chr, range(LAST_CASED)):
        if character.lower() != character.upper():
            cases[_folded(character)].append(character)
    return dict(cases)
