"""Everything that changes a club. `by` is None for staff."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts import blocks
from accounts.models import User
from games.actions import notices
from games.clubs import limits, play, queries, signals
from games.clubs.access import access_of
from games.clubs.models import Club, Member, Season
from games.clubs.problems import ClubFull, NoSuchClub, NoSuchMember, TooManyClubs
from games.clubs.shapes import ClubRole
from games.models import new_invite
from games.queries import Viewer
from ligretto_site.core.database.locks import advisory_lock
from ligretto_site.core.json import Json
from ligretto_site.core.problems import invalid


@contextmanager
def locked(
    club_id: str, by: Viewer | None = None, needed: ClubRole | None = None
) -> Iterator[Club]:
    """Locks a club, and checks under the lock that `by` sees it and has the `needed` role."""
    with transaction.atomic():
        clubs = Club.objects.select_for_update(no_key=True).filter(deleted=False)
        if (club := clubs.filter(pk=club_id).first()) is None:
            raise NoSuchClub
        if by:
            access_of(club, by).check(needed)
        yield club


def as_organiser(club_id: str, by: Viewer | None) -> AbstractContextManager[Club]:
    return locked(club_id, by, ClubRole.ORGANISER)


def _lock_user(user_id: int) -> None:
    """Takes a lock so that only one request at a time counts a user's clubs."""
    advisory_lock(f"clubs of {user_id}")


@transaction.atomic
def create(user_id: int, name: str, preset: str, options: Json) -> Club:
    limits.NEW_CLUBS.take(user_id)
    _lock_user(user_id)
    now = timezone.now()
    club = Club.objects.create(
        name=name, named_by=user_id, preset=preset, options=options, created_at=now
    )
    club.seasons.create(number=1, name="Season 1", began_at=now)
    check_welcome(club, user_id)
    admit(club, user_id, role=ClubRole.ORGANISER)
    return club


@transaction.atomic
def join(club_id: str, user_id: int, invite: str) -> Club:
    """Adds a user to a club, given its invite. Repeating the call is harmless."""
    _lock_user(user_id)
    with locked(club_id, Viewer(user_id, invite)) as club:
        if not club.members.filter(user=user_id).exists():
            check_welcome(club, user_id)
            admit(club, user_id)
            find_an_organiser(club)
        return club


def check_welcome(club: Club, user_id: int) -> None:
    """Raises if an organiser blocks this user, or if the user has as many clubs as one may."""
    for organiser in queries.organisers_of(club):
        blocks.check_not_blocked(user_id, by=organiser)
    if Member.objects.filter(user=user_id).count() >= limits.MOST_CLUBS:
        raise TooManyClubs


def admit(club: Club, user_id: int, **columns: str) -> Member:
    if queries.members_of(club).count() >= limits.MOST_MEMBERS:
        raise ClubFull
    club.former_members.filter(user=user_id).delete()
    return club.members.create(user_id=user_id, **columns)


def leave(club_id: str, viewer: Viewer) -> Club:
    with locked(club_id, viewer, ClubRole.MEMBER) as club:
        club.former_members.create(user_id=viewer.user_id or 0)
        drop(club, viewer.user_id or 0)
        return club


def drop(club: Club, user_id: int) -> None:
    """Drops a member. The club goes with the last who has a device. The caller holds the lock."""
    if user_id in queries.organisers_of(club):
        _replace_claims(club)
    club.members.filter(user=user_id).delete()
    _carry_on(club)


def tidy_up() -> None:
    """Repairs or deletes clubs with no organiser, as when an unused guest has been deleted."""
    clubs = Club.objects.filter(deleted=False)
    for club_id in clubs.exclude(members__role=ClubRole.ORGANISER).values_list("pk"):
        with locked(*club_id) as club:
            _carry_on(club)


def _carry_on(club: Club) -> None:
    if club.members.filter(claim="").exists():
        find_an_organiser(club)
    else:
        _empty(club)


def _empty(club: Club) -> None:
    """Deletes all of a club but the rows that its games refer to."""
    club.members.all().delete()
    club.former_members.all().delete()
    club.seasons.update(name="", named_by=None)
    blank = {"name": "", "named_by": None, "invite": "", "evening": None}
    Club.objects.filter(pk=club.pk).update(deleted=True, **blank)


def find_an_organiser(club: Club, other_than: int = 0) -> None:
    """Makes the longest-standing member an organiser, if the club has none."""
    members = queries.members_of(club).filter(claim="")
    if not members.filter(role=ClubRole.ORGANISER).exists():
        heir = members.exclude(user=other_than).first() or members.first()
        members.filter(pk=heir.pk if heir else 0).update(role=ClubRole.ORGANISER)


def _member(club: Club, username: str) -> Member:
    if (member := club.members.filter(user=User.objects.named(username)).first()) is None:
        raise NoSuchMember
    return member


def change_member(club_id: str, by: Viewer, username: str, **changes: Any) -> Member:
    """Sets a member's `role` or `stack_size`."""
    with as_organiser(club_id, by) as club:
        member = _member(club, username)
        role = changes.get("role", member.role)
        if member.claim and role == ClubRole.ORGANISER:
            raise invalid("role", "A member with no device cannot organise.")
        if member.role == ClubRole.ORGANISER and role != ClubRole.ORGANISER:
            _replace_claims(club)
        club.members.filter(pk=member.pk).update(**changes)
        find_an_organiser(club, other_than=member.user_id)
        return club.members.get(pk=member.pk)


def remove(club_id: str, by: Viewer, user_id: int) -> None:
    """Removes a member or former member. Lock that user first, so that they take no new seat."""
    with as_organiser(club_id, by) as club:
        had_left, _ = club.former_members.filter(user=user_id).delete()
        if not had_left and not club.members.filter(user=user_id).exists():
            raise NoSuchMember
        if user_id != by.user_id:  # an organiser who removes themselves has only left
            replace_invite(club)
            signals.removed.send(Club, club=club, user_id=user_id, by=by.user_id)
            play.remove_from_lobbies(club.id, user_id)
            notices.send_to([user_id], "removed", club=club.id)
        drop(club, user_id)


def replace_invite(club: Club) -> None:
    """Gives the club a new invite. The caller holds the lock."""
    club.invite = new_invite()
    club.save()


def _replace_claims(club: Club) -> None:
    """Gives members with no device new claims, since a former organiser has seen the old ones."""
    members = list(club.members.exclude(claim=""))
    for member in members:
        member.claim = new_invite()
    Member.objects.bulk_update(members, ["claim"])


def rename(club: Club, name: str, by: int | None) -> bool:
    """Renames a club, and returns whether the name changed. The caller holds the lock."""
    if name == club.name:
        return False
    club.name, club.named_by = name, by
    club.save()
    return True


def delete(club_id: str, by: Viewer | None) -> None:
    """Deletes a club. Its games stay as they are, so only their players still see them."""
    with as_organiser(club_id, by) as club:
        _empty(club)


def begin_season(club_id: str, by: Viewer, name: str) -> Season:
    with as_organiser(club_id, by) as club:
        limits.NEW_SEASONS.take(by.user_id)
        last = queries.season_of(club, None)
        last.ended_at = now = timezone.now()
        last.save()
        last.members.set(queries.members_of(club).values_list("user", flat=True))
        number = last.number + 1
        return club.seasons.create(
            number=number,
            name=name or f"Season {number}",
            named_by=by.user_id if name else None,
            began_at=now,
        )


def blank_season(club_id: str, number: int) -> bool:
    """Takes away the name that someone gave a season. Returns whether it had one."""
    with locked(club_id) as club:
        season = club.seasons.filter(pk=queries.season_of(club, number).pk).exclude(named_by=None)
        return bool(season.update(name="", named_by=None))
