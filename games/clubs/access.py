"""Who may see a club, play in it and manage it. Every route and stream asks `access_of`."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from games.clubs.models import Club, Member
from games.clubs.problems import NoSuchClub, NotMember
from games.clubs.shapes import ClubRole
from games.problems import NotOrganiser
from games.queries import Viewer

# Members' roles, by user id.
Roles = Mapping[int | None, str]


class Access(NamedTuple):
    may_see: bool
    role: ClubRole | None
    # None unless this viewer is given the club's invite.
    invite: str | None
    # The member with no device whose `claim` the viewer has sent.
    claimed: Member | None = None

    @property
    def sees_claims(self) -> bool:
        return self.role == ClubRole.ORGANISER and self.invite is not None

    def check(self, needed: ClubRole | None = None) -> None:
        """Raises unless the viewer sees the club, and has at least the role that is `needed`."""
        if not self.may_see:
            raise NoSuchClub
        if needed == ClubRole.ORGANISER and self.role != ClubRole.ORGANISER:
            raise NotOrganiser("Only an organiser of the club can do that.")
        if needed and not self.role:
            raise NotMember


def access_of(club: Club, viewer: Viewer, roles: Roles | None = None) -> Access:
    """Decides what a viewer may see and do in a club. Given the `roles`, it makes no query."""
    claimed = None
    if roles is None:
        claimed = _claimed_by(viewer, club)
        roles = dict(club.members.filter(user=viewer.user_id or 0).values_list("user", "role"))
    role = roles.get(viewer.user_id)
    return Access(
        may_see=not club.deleted and bool(role or claimed or viewer.holds(club.invite)),
        role=ClubRole(role) if role else None,
        invite=club.invite if role and "account" in viewer.scopes else None,
        claimed=claimed,
    )


def _claimed_by(viewer: Viewer, club: Club) -> Member | None:
    if not viewer.invite or viewer.holds(club.invite):
        return None
    claims = club.members.exclude(claim="").filter(user__is_active=True).values_list("pk", "claim")
    found = [pk for pk, claim in claims if viewer.holds(claim)]
    return club.members.select_related("user").filter(pk__in=found).first()


def look_at(club_id: str, viewer: Viewer, needed: ClubRole | None = None) -> tuple[Club, Access]:
    """Reads a club for a viewer, and raises as `Access.check` does."""
    if (club := Club.objects.filter(pk=club_id).first()) is None:
        raise NoSuchClub
    (access := access_of(club, viewer)).check(needed)
    return club, access


def visible(club_id: str, viewer: Viewer, needed: ClubRole | None = None) -> Club:
    return look_at(club_id, viewer, needed)[0]


def roles_in(club_ids: Collection[str | None]) -> dict[str | None, Roles]:
    """Every member's role in each of these clubs, for streams that many follow."""
    roles: dict[str | None, dict[int | None, str]] = {club_id: {} for club_id in club_ids}
    members = Member.objects.filter(club__in=club_ids)
    for club_id, user_id, role in members.values_list("club", "user", "role"):
        roles[club_id][user_id] = role
    return {**roles}
