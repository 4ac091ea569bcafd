"""Brings each language's catalogue into step with the sentences in the code."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file
from django.conf import settings
from django.core.management.base import BaseCommand

from games.engine.rules import OPTIONS
from ligretto_site.core import languages

ROOT = Path(__file__).parents[3]
# The functions that take a sentence, and which of their arguments are its forms.
KEYWORDS: Any = {"t": None, "marked": None, "tn": (1, 2)}
# Babel reads JavaScript too, but misses a sentence among the places of another.
ELSEWHERE = re.compile(r'(?:{% t |\bt\(|\btParts\()\s*"([^"]+)"|\btn\(\s*"([^"]+)",\s*"([^"]+)"')

Sentence = str | tuple[str, ...]


class Command(BaseCommand):
    help = "Add the code's new sentences to each catalogue in locale/, and drop unused ones."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        wanted = template()
        for language in sorted(languages.offered().keys() - {languages.SOURCE}):
            file = languages.file_of(language)
            is_new = not file.exists()
            locale = language.replace("-", "_")
            catalogue = Catalog(locale, fuzzy=False) if is_new else languages.catalogue(language)
            catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("wb") as opened:
                pofile.write_po(opened, catalogue, 100, ignore_obsolete=True, include_lineno=False)
            missing = sum(not all(forms_of(each.string)) for each in catalogue if each.id)
            self.stdout.write(f"{file.resolve()}: {missing} to translate")


def forms_of(sentence: Any) -> list[str]:
    return list(sentence) if isinstance(sentence, tuple | list) else [sentence]


def template() -> Catalog:
    """Every sentence in the code, with the files that use it."""
    found = Catalog()
    apps = ["ligretto_site", *settings.FEATURES]
    for path in sorted({file for app in apps for file in _files_of(app)}):
        for sentence in _sentences_in(path):
            found.add(sentence, locations=[(str(path.relative_to(ROOT)), 0)])
    for option in OPTIONS.values():
        for sentence in option.words.sentences():
            found.add(sentence, locations=[("games/engine/rules.py", 0)])
    return found


def _files_of(app: str) -> Iterator[Path]:
    return (each for each in ROOT.joinpath(*app.split(".")).rglob("*.*") if each.is_file())


def _sentences_in(path: Path) -> Iterator[Sentence]:
    if path.suffix == ".py":
        yield from (sentence for _, sentence, *_ in extract_from_file("python", path, KEYWORDS))
    elif path.suffix in (".html", ".js"):
        for plain, one, many in ELSEWHERE.findall(path.read_text("utf-8")):
            yield plain or (one, many)
