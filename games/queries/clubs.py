"""All that other features know of clubs, whose folder may have been deleted."""

from collections.abc import Callable
from typing import NamedTuple

from games.models import Onlooker
from games.problems import NoSuchClub, NotMember
from games.queries.access import Viewer, looks_on


class SeenClub(NamedTuple):
    path: str
    name: str
    named_by: int | None


# It takes an id, and raises NoSuchClub for one that the viewer may not see.
finders: list[Callable[[str, Viewer], SeenClub]] = []


def visible_club(club_id: str, viewer: Viewer) -> SeenClub:
    if not finders:
        raise NoSuchClub
    return finders[0](club_id, viewer)


def path_for_a_member(club_id: str, viewer: Viewer) -> str:
    """What a new game or tournament of this club is `shared_with`."""
    path = visible_club(club_id, viewer).path
    if not looks_on(viewer.user_id, path):
        raise NotMember
    return path


def members_of(paths: set[str]) -> dict[str, set[int]]:
    members: dict[str, set[int]] = {path: set() for path in paths}
    for path, user in Onlooker.objects.filter(part_of__in=paths - {""}).values_list(
        "part_of", "user"
    ):
        members[path].add(user)
    return members
