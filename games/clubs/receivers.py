"""What a change to an account means for its clubs."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts import signals
from games.clubs import actions, table
from games.clubs.models import Club, FormerMember, Member, Season
from games.clubs.shapes import ClubRole
from games.engine.table import STACK_SIZE
from games.models import Place, Result


@receiver(signals.locking)
def lock_clubs(user_ids: Collection[int], **_: Any) -> list[Club]:
    """Locks the clubs that these users belong to, or have named something in."""
    joined = Member.objects.filter(user__in=user_ids).values("club")
    seasons = Season.objects.filter(named_by__in=user_ids).values("club")
    named = Club.objects.filter(named_by__in=user_ids).values("pk")
    theirs = Club.objects.filter(pk__in=joined.union(seasons, named))
    return list(theirs.select_for_update(no_key=True).order_by("pk"))


def clubs_of(user_id: int) -> QuerySet[Club]:
    return Club.objects.filter(members__user=user_id)


@receiver(signals.merging)
def pass_on(guest_id: int, user_id: int, **_: Any) -> None:
    """Gives the account the guest's clubs. In a shared one, the older row and higher role stay."""
    for club in clubs_of(guest_id):
        first, *later = both = club.members.filter(user__in=[guest_id, user_id]).order_by("pk")
        if any(each.role == ClubRole.ORGANISER for each in both):
            first.role = ClubRole.ORGANISER
        for each in later:
            if first.stack_size == STACK_SIZE:
                first.stack_size = each.stack_size
            each.delete()
        first.user_id, first.claim = user_id, ""
        first.save()
    FormerMember.objects.filter(user=guest_id).update(user=user_id)
    for model in (Club, Season):
        model._default_manager.filter(named_by=guest_id).update(named_by=user_id)


@receiver(signals.merging)
def pass_on_results(guest_id: int, user_id: int, **_: Any) -> str | None:
    """Gives the account the guest's club results. A guest left with any keeps their name."""
    Result.objects.filter(struck_by=guest_id).update(struck_by=user_id)
    played = Place.objects.filter(member=guest_id).values("result__season__club")
    listed = Season.objects.filter(members=guest_id).values("club")
    clubs = Club.objects.filter(pk__in=played.union(listed))
    kept = [table.pass_on_rows(club, guest_id, user_id) for club in clubs]
    return "history" if any(kept) else None


@receiver(signals.changed)
def replace_a_deactivated_organiser(user_id: int, **_: Any) -> None:
    if Member.objects.filter(user=user_id, user__is_active=False).exists():
        for club in lock_clubs([user_id]):
            actions.find_an_organiser(club)
