"""A guest who signs in keeps their place, their tournaments, and any removal."""

from collections.abc import Collection
from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from accounts import signals
from games.clubs.models import Member
from games.clubs.shapes import ClubRole
from games.tournaments.models import Entry, Tournament

State = Entry.State


@receiver(signals.locking)
def lock_tournaments(user_ids: Collection[int], **_: Any) -> None:
    entered = Entry.objects.filter(user__in=user_ids).values("tournament")
    made = Q(organiser__in=user_ids) | Q(named_by__in=user_ids)
    theirs = Tournament.objects.filter(made | Q(pk__in=entered))
    list(theirs.select_for_update(no_key=True).order_by("pk").values("pk"))


@receiver(signals.merging)
def pass_on(guest_id: int, user_id: int, **_: Any) -> None:
    Tournament.objects.filter(organiser=guest_id).update(organiser=user_id)
    Tournament.objects.filter(named_by=guest_id).update(named_by=user_id)
    for entry in Entry.objects.filter(user=guest_id).select_related("tournament"):
        _merge(entry, user_id)

    entries = Entry.objects.filter(user=user_id)
    clubs = Member.objects.filter(user=user_id, role=ClubRole.ORGANISER).values("club")
    organises = Q(tournament__organiser=user_id) | Q(tournament__club__in=clubs)
    referee = entries.filter(organises, tournament__heat__gt=0, was_seated=False)
    referee.filter(state=State.IN).update(state=State.LEFT)


def _merge(guests: Entry, user_id: int) -> None:
    """Merges a guest's entry into the account's. Seats have moved by now, unless both played."""
    own = guests.tournament.entries.filter(user=user_id).first()
    if own is None:
        guests.user_id = user_id
        guests.save()
        return
    keeps_results = guests.tournament.tables.filter(game__seats__user=guests.user_id).exists()
    own.state = _merged_state(own, guests, keeps_results)
    own.was_seated |= guests.was_seated
    own.save()
    if not keeps_results:
        guests.delete()
    elif guests.state == State.IN:
        guests.state = State.LEFT
        guests.save()


def _merged_state(own: Entry, guests: Entry, guest_keeps_results: bool) -> str:
    """Returns the merged state. A removal carries over, but the other name's results stand."""
    states = {own.state, guests.state}
    if states.isdisjoint(Entry.SHUT_OUT):
        return next(state for state in (State.IN, State.OUSTED, State.LEFT) if state in states)
    with_results = own if own.was_seated or guest_keeps_results else guests
    if with_results.was_seated and with_results.state != State.REMOVED:
        return State.BARRED
    return State.REMOVED
