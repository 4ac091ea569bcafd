"""Things of a feature's that have a name, which a player may report. Neither knows the other."""

from collections.abc import Callable
from typing import NamedTuple

from games.queries.access import Viewer


class NamedThing(NamedTuple):
    path: str
    name: str
    named_by: int | None


# By kind. Each takes an id, and raises NotFound for a thing that the viewer may not see.
FINDERS: dict[str, Callable[[str, Viewer], NamedThing]] = {}
