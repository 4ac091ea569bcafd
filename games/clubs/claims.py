"""Members with no device: adding one by name, and handing their row to whoever has its claim."""

from django.db import transaction

from accounts import erasure, sign_in
from accounts.actions import create_guest_with_no_token
from accounts.models import User
from games.clubs import actions, limits, table
from games.clubs.access import access_of
from games.clubs.models import Club, Member
from games.models import new_invite
from games.queries import Viewer


def add_member(club_id: str, by: Viewer, name: str) -> Member:
    with actions.as_organiser(club_id, by) as club:
        limits.NEW_MEMBERS.take(by.user_id)
        return actions.admit(club, create_guest_with_no_token(name).pk, claim=new_invite())


@transaction.atomic
def take_over(club_id: str, user: User, claim: str, claimed_id: int) -> Club:
    """Merges the member whose `claim` this is into `user`. Lock both users first."""
    erasure.lock_what_is_theirs([claimed_id, user.pk])
    with actions.locked(club_id, viewer := Viewer(user.pk, claim)) as club:
        access = access_of(club, viewer)
        if access.claimed:  # else this is a member's repeat of the request
            if not access.role:
                actions.check_welcome(club, user.pk)
            table.take_over_rows(club, claimed_id, user.pk)
            sign_in.merge(claimed_id, user)
            club.former_members.filter(user=user.pk).delete()
        return club
