"""What erasing an account does to each model. A test fails for a model that is not listed here.

Each app lists its own models in its `erasure.py`. An eraser runs in the transaction that deletes
the account, so like any receiver of `accounts.signals` it must wait for no game's lock.
"""

from collections.abc import Callable, Collection

from django.db.models import Model

# It is given the ids of an account and of the guests that were merged into it.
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
    """Rows of this model are deleted if this field names the person."""

    @erases(model)
    def delete(user_ids: Collection[int]) -> None:
        model._default_manager.filter(**{f"{field}__in": user_ids}).delete()


def keeps(*models: type[Model]) -> None:
    """Lists models that erasure leaves alone: they hold no words, and at most a user's id."""
    for model in models:
        ERASERS.setdefault(model, [])


def erase(user_ids: Collection[int]) -> None:
    for eraser in dict.fromkeys(each for erasers in ERASERS.values() for each in erasers):
        eraser(user_ids)
