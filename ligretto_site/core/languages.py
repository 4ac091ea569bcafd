"""The site's languages: choosing one, and words in it. The API and the admin stay English.

A catalogue is read straight from its `.po` file, so that nothing has to be compiled.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

if TYPE_CHECKING:
    from babel.messages import Catalog

# The language that the code is written in, which has no catalogue.
SOURCE = "en"
# The cookie, and the query parameter, that hold the language that a person has chosen.
CHOICE = "language"

_spoken: ContextVar[str] = ContextVar("language", default="")


def offered() -> dict[str, str]:
    """Each language's own name for itself, by its code."""
    return dict(settings.LANGUAGES)


def wanted_by(request: HttpRequest) -> str:
    """The person's choice, or else the first of their browser's languages, or else the site's."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    wishes = [request.GET.get(CHOICE, ""), request.COOKIES.get(CHOICE, "")]
    for tag, weight in accepted:
        wishes += [tag, tag.partition("-")[0]] if weight else []
    return next((each for each in wishes if each in offered()), str(settings.SITE_LANGUAGE))


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Makes `t` and `tn` use this language. Elsewhere they use the site's."""
    earlier = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(earlier)


def current() -> str:
    return _spoken.get() if _spoken.get() in offered() else str(settings.SITE_LANGUAGE)


def t(sentence: str, **places: object) -> str:
    """Translates a whole sentence, and fills its named places."""
    return _translations(current()).gettext(sentence).format(**places)


def tn(one: str, many: str, count: int, **places: object) -> str:
    """Like `t`, for a sentence whose form depends on its `{count}`."""
    return _translations(current()).ngettext(one, many, count).format(count=count, **places)


def marked(sentence: str) -> str:
    """Puts a sentence into the catalogues, for code that translates it later."""
    return sentence


def listed(words: list[str]) -> str:
    from babel.lists import format_list

    return format_list(words, locale=current().replace("-", "_"))


def decimal(number: float) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, "0.0", locale=current().replace("-", "_"))


def file_of(language: str) -> Path:
    return Path(settings.CATALOGUES, language, "LC_MESSAGES", "messages.po")


@cache
def catalogue(language: str) -> "Catalog":
    from babel.messages import Catalog, pofile  # only now, since most commands need none

    if language == SOURCE:
        return Catalog(locale=SOURCE)
    with file_of(language).open("rb") as file:
        return pofile.read_po(file)


@cache
def _translations(language: str) -> NullTranslations:
    if language == SOURCE:
        return NullTranslations()
    from babel.messages.mofile import write_mo

    write_mo(compiled := BytesIO(), catalogue(language))
    return GNUTranslations(BytesIO(compiled.getvalue()))
