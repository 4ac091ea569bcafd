"""What a merge, or a removal from a club, means for sheets."""

from collections.abc import Collection
from typing import Any

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from accounts import signals
from games.clubs import signals as club_signals
from games.clubs.models import Club
from games.sheets.models import Player, Sheet


def sheets_of(user_ids: Collection[int]) -> QuerySet[Sheet]:
    """The sheets that these users keep, are on, or have typed a name on."""
    rows = Player.objects.filter(Q(user__in=user_ids) | Q(named_by__in=user_ids)).order_by()
    own = Sheet.objects.filter(Q(keeper__in=user_ids) | Q(named_by__in=user_ids))
    return Sheet.objects.filter(pk__in=own.values("pk").union(rows.values("sheet")))


@receiver(signals.locking)
def lock_sheets(user_ids: Collection[int], **_: Any) -> None:
    list(sheets_of(user_ids).select_for_update(no_key=True).order_by("pk").values("pk"))


@receiver(signals.merging)
def pass_on(guest_id: int, user_id: int, **_: Any) -> str | None:
    """Gives the account the guest's sheets. On one that lists both, the guest keeps their row."""
    Sheet.objects.filter(keeper=guest_id).update(keeper=user_id)
    for model in (Sheet, Player):
        model._default_manager.filter(named_by=guest_id).update(named_by=user_id)
    rows = Player.objects.filter(user=guest_id)
    rows.exclude(sheet__in=Player.objects.filter(user=user_id).values("sheet")).update(user=user_id)
    return "history" if rows.exists() else None


@receiver(club_signals.removed)
def pass_to_the_organiser(club: Club, user_id: int, by: int, **_: Any) -> None:
    """A removed member's sheets pass to whoever removed them. The codes change with the club's."""
    theirs = club.sheets.filter(keeper=user_id).select_for_update(no_key=True).order_by("pk")
    Sheet.objects.filter(pk__in=list(theirs.values_list("pk", flat=True))).update(keeper=by)
