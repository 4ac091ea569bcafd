"""What erasing an account does to each model, and what its export shows of each.

A test fails for a model that is not listed for both. An eraser runs in the transaction that deletes
the account, so like any receiver of `accounts.signals` it must wait for no game's lock.
"""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from django.db.models import Model, Q

from accounts.models import User

# An eraser is given the ids of an account and of the guests that were merged into it.
Eraser = Callable[[Collection[int]], None]

ERASERS: dict[type[Model], list[Eraser]] = {}


def erases(*models: type[Model]) -> Callable[[Eraser], Eraser]:
    """Registers a function that clears a person's name and words from these models."""

    def register(eraser: Eraser) -> Eraser:
        for model in models:
            ERASERS.setdefault(model, []).append(eraser)
        return eraser

    return register


def deletes(model: type[Model], field: str) -> None:
    """Registers an eraser that deletes this model's rows whose `field` names the person."""

    @erases(model)
    def delete(user_ids: Collection[int]) -> None:
        model._default_manager.filter(**{f"{field}__in": user_ids}).delete()


def keeps(*models: type[Model]) -> None:
    """Lists models that erasure leaves alone: they hold no words, and at most a user's id."""
    for model in models:
        ERASERS.setdefault(model, [])


def identities(user_id: int) -> list[int]:
    """The ids of an account and of the guests that were merged into it."""
    return [user_id, *User.objects.filter(merged_into=user_id).values_list("pk", flat=True)]


def erase(user_ids: Collection[int]) -> None:
    for eraser in dict.fromkeys(each for erasers in ERASERS.values() for each in erasers):
        eraser(user_ids)


class Section(NamedTuple):
    name: str
    # The field that names the person, or a function of their ids that finds their rows.
    whose: str | Callable[[Collection[int]], Q]
    columns: tuple[str, ...]


SECTIONS: dict[type[Model], list[Section]] = {}


def shows(
    name: str, model: type[Model], whose: str | Callable[[Collection[int]], Q], *columns: str
) -> None:
    """Registers a section of the export. Columns are listed, so that no new secret can slip in."""
    SECTIONS.setdefault(model, []).append(Section(name, whose, columns))


def shows_nothing(*models: type[Model]) -> None:
    for model in models:
        SECTIONS.setdefault(model, [])


def sections(user_ids: Collection[int]) -> dict[str, Any]:
    found = {}
    for model, its in SECTIONS.items():
        for name, whose, columns in its:
            theirs = Q(**{f"{whose}__in": user_ids}) if isinstance(whose, str) else whose(user_ids)
            rows = model._default_manager.filter(theirs).order_by("pk").values_list(*columns)
            names = [column.rpartition("__")[2] for column in columns]
            found[name] = [dict(zip(names, row, strict=True)) for row in rows]
    return found


# By file name: a function of the person's ids that yields a further file of their export.
Attachment = Callable[[Collection[int]], Iterator[bytes]]
ATTACHMENTS: dict[str, Attachment] = {}


def attaches(name: str) -> Callable[[Attachment], Attachment]:
    return lambda write: ATTACHMENTS.setdefault(name, write)
