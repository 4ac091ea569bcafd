"""A guest who signs in keeps their place, and their tournaments."""

from typing import Any

from django.dispatch import receiver

from accounts import signals
from games.models import Onlooker
from games.tournaments.models import Entry, Tournament


@receiver(signals.merging)
def pass_on(guest_id: int, user_id: int, **_: Any) -> None:
    Tournament.objects.filter(organiser=guest_id).update(organiser=user_id)
    entries = Entry.objects.filter(user=guest_id)
    entries.exclude(tournament__entries__user=user_id).update(user=user_id)
    entries.filter(state=Entry.State.IN).update(state=Entry.State.LEFT)
    theirs = Onlooker.objects.filter(user=user_id).values("part_of")
    Onlooker.objects.filter(user=guest_id).exclude(part_of__in=theirs).update(user=user_id)
