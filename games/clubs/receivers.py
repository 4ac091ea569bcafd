"""What a change to an account means for its clubs."""

from collections.abc import Iterable
from typing import Any

from django.dispatch import receiver

from accounts import signals
from games.clubs import actions
from games.clubs.models import Club, Member, Season
from games.clubs.shapes import ClubRole


def locked_clubs_of(user_ids: Iterable[int]) -> list[Club]:
    theirs = Member.objects.filter(user__in=user_ids).values("club")
    return list(Club.objects.select_for_update(no_key=True).filter(pk__in=theirs).order_by("pk"))


@receiver(signals.merging)
def pass_on(guest_id: int, user_id: int, **_: Any) -> None:
    """The account keeps the longer standing of the two, and the higher role."""
    for club in locked_clubs_of([guest_id]):
        first, *later = both = club.members.filter(user__in=[guest_id, user_id]).order_by("pk")
        if any(each.role == ClubRole.ORGANISER for each in both):
            first.role = ClubRole.ORGANISER
        for each in later:
            each.delete()
        first.user_id = user_id
        first.save()
    for model in (Club, Season):
        model._default_manager.filter(named_by=guest_id).update(named_by=user_id)


@receiver(signals.changed)
def replace_a_deactivated_organiser(user_id: int, **_: Any) -> None:
    if Member.objects.filter(user=user_id, user__is_active=False).exists():
        for club in locked_clubs_of([user_id]):
            actions.find_an_organiser(club)
