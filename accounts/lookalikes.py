"""Which names look alike, by the skeletons of Unicode's UTS #39.

Every user's skeletons are stored, so a change to them needs a migration that works them out anew.
"""

import hashlib
import unicodedata
from functools import cache
from typing import NamedTuple

import regex
from confusable_homoglyphs.utils import load


class Skeletons(NamedTuple):
    """A name's two skeletons. Two names look alike if either skeleton is the same for both.

    One skeleton would not do: `I` is a case of `i` and looks like `l`, yet `ali` is not `all`.
    """

    as_written: str
    in_lower_case: str


def skeletons(name: str) -> Skeletons:
    name = unicodedata.normalize("NFKC", name)
    # A bare stroke that starts a word passes for a capital: `lvan` for `Ivan`.
    written = regex.sub(r"(?<![\p{L}\p{M}])l", "I", _skeleton(name))
    return Skeletons(_caseless(written), _caseless(name))


def digest(text: str) -> str:
    """Hashes a former name, or one of its skeletons, for storage."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def digests(name: str) -> list[str]:
    return list(map(digest, skeletons(name)))


def _caseless(name: str) -> str:
    read = regex.sub(r"[\p{L}\p{M}]+", lambda word: _read_strokes(word[0]), name)
    # Twice, since a skeleton can have capitals of its own: that of `0` is `O`.
    return _skeleton(_skeleton(read.casefold()).casefold())


def _read_strokes(word: str) -> str:
    """Reads `l` as `I` in a word that is otherwise in capitals, such as `MARlA`."""
    in_capitals = word.replace("l", "").isupper() and word[1:].replace("l", "").isupper()
    return word.replace("l", "I") if in_capitals else word


def _skeleton(text: str) -> str:
    visible = regex.sub(r"\p{Default_Ignorable_Code_Point}", "", _decomposed(text))
    return _decomposed(visible.translate(_prototypes()))


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text)


@cache
def _prototypes() -> dict[int, str]:
    """Returns a translation table from each character to the prototype that it looks like."""
    # The library lists each pair both ways round, with direction marks about right-to-left text.
    alike = {
        text.strip("\u200e"): {other["c"].strip("\u200e") for other in others}
        for text, others in load("confusables.json").items()
    }

    def fitness(text: str) -> tuple[int, int, int]:
        """Ranks candidate prototypes: a group's hub wins, and ties always break the same way."""
        return len(alike[text]), len(text), -ord(text[0])

    table = {
        ord(text): _decomposed(max([text, *others], key=fitness))
        for text, others in alike.items()
        if len(text) == 1 and text == _decomposed(text)
    }
    return {code: prototype.translate(table) for code, prototype in table.items()}
