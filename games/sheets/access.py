"""Who may read a sheet, write on it and delete it. Every route and stream asks `access_of`."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.clubs.access import Roles
from games.clubs.models import Member
from games.clubs.shapes import ClubRole
from games.queries import Viewer
from games.sheets.models import Sheet
from games.sheets.problems import NoSuchSheet
from ligretto_site.core.problems import Forbidden


class Access(NamedTuple):
    may_see: bool
    may_write: bool
    may_delete: bool
    # None unless this viewer is given the sheet's invite.
    invite: str | None

    def check(self) -> None:
        if not self.may_see:
            raise NoSuchSheet

    def check_writer(self) -> None:
        self.check()
        if not self.may_write:
            raise Forbidden("That code only shows the sheet. Send its `invite`.")


def access_of(sheet: Sheet, viewer: Viewer, roles: Roles | None = None) -> Access:
    """Decides what a viewer may do with a sheet. Given its club's `roles`, it makes no query."""
    if roles is None:
        roles = roles_of(viewer, [sheet.club_id]).get(sheet.club_id, {})
    role, holds_invite = roles.get(viewer.user_id), viewer.holds(sheet.invite)
    is_keeper = viewer.user_id is not None and viewer.user_id == sheet.keeper_id
    may_write = is_keeper or bool(role) or holds_invite
    # Deleting another's sheet is managing the club, which a connected app must not do.
    manages = role == ClubRole.ORGANISER and "account" in viewer.scopes
    return Access(
        may_see=may_write or viewer.holds(sheet.watch),
        may_write=may_write,
        may_delete=(is_keeper or manages) and "play" in viewer.scopes,
        invite=sheet.invite if holds_invite or (may_write and "play" in viewer.scopes) else None,
    )


def roles_of(viewer: Viewer, club_ids: list[str | None]) -> dict[str | None, Roles]:
    """The viewer's own role in those of these clubs to which they belong."""
    own = Member.objects.filter(user=viewer.user_id or 0, club__in=set(club_ids) - {None})
    return {club: {viewer.user_id: role} for club, role in own.values_list("club", "role")}


def visible(sheet_id: str, viewer: Viewer) -> tuple[Sheet, Access]:
    """Reads a sheet. Raises NoSuchSheet if the viewer may not see it."""
    if (sheet := Sheet.objects.select_related("club").filter(pk=sheet_id).first()) is None:
        raise NoSuchSheet
    (access := access_of(sheet, viewer)).check()
    return sheet, access


def visible_to(user_id: int | None) -> QuerySet[Sheet]:
    """For lists: the sheets that `access_of` shows to a user who sends no code."""
    clubs = Member.objects.filter(user=user_id or 0).values("club")
    return Sheet.objects.filter(Q(keeper=user_id or 0) | Q(club__in=clubs))
