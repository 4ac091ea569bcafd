"""Finding the routes and sockets that each app in the setting FEATURES brings with it."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from django.conf import settings


def collect(module: str, name: str) -> list[Any]:
    """Joins the lists called `name` from each feature's module of that name, if it has one."""
    paths = (f"{feature}.{module}" for feature in settings.FEATURES)
    return [
        each for path in paths if find_spec(path) for each in getattr(import_module(path), name)
    ]
