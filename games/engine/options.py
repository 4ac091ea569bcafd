"""What an option's annotation says: the values that it takes, and its words for players."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from annotated_types import Interval

from games.engine.errors import Malformed, as_whole, not_as_text, whole_number


class Words(NamedTuple):
    """An option in English. The browser looks each sentence up in its language's catalogue."""

    # On a form.
    label: str
    # In a list of a game's rules: None for the label, or a singular and a plural with a {count}.
    on: str | tuple[str, str] | None = None
    # In that list, when the value is false, 0 or null.
    off: str = ""
    # The values that a form offers, with their words, where it offers only some.
    offered: Sequence[tuple[int | None, str]] = ()

    def sentences(self) -> list[str | tuple[str, str]]:
        offers = (words for _, words in self.offered if not words.isdigit())
        return [each for each in (self.label, self.on, self.off, *offers) if each]


class Option(NamedTuple):
    """It takes one of its `choices`, or else a whole number within its `bounds`."""

    name: str
    words: Words
    choices: Sequence[int]
    bounds: tuple[int, int] | None
    may_be_null: bool

    def read(self, sent: object) -> object:
        if sent is None and self.may_be_null:
            return None
        if self.bounds:
            return whole_number(self.name, sent, *self.bounds)
        sent = as_whole(sent)
        # By type too, or 1 would pass for true.
        if not any(type(sent) is type(choice) and sent == choice for choice in self.choices):
            either = " or ".join(str(each).lower() for each in self.choices)
            raise Malformed(self.name, f"Send {either}{not_as_text(sent)}")
        return sent


def options_of(rules: type) -> dict[str, Option]:
    options = {}
    for name, annotation in rules.__annotations__.items():
        kind, *facts = _annotated(annotation)
        words = next((each for each in facts if isinstance(each, Words)), Words(name))
        if may_be_null := type(None) in get_args(kind):
            kind, *facts = _annotated(get_args(kind)[0])
        intervals = [each for each in facts if isinstance(each, Interval)]
        bounds = next(((each.ge, each.le) for each in intervals), None)
        choices = {bool: (True, False)}.get(kind, get_args(kind))
        options[name] = Option(name, words, choices, bounds, may_be_null)  # type: ignore[arg-type]
    return options


def _annotated(annotation: Any) -> tuple[Any, ...]:
    """The type, and then whatever it is annotated with."""
    return get_args(annotation) if hasattr(annotation, "__metadata__") else (annotation,)
