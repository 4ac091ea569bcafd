"""Erasing names from imported copies of games played here, as they are erased in the original."""

from collections.abc import Collection

from django.db.models import Q

from accounts.models import User
from accounts.usernames import ANONYMOUS
from games.models import FLIPS, Game, Round
from ligretto_site.core.database.locks import try_lock_users


def original_of(copy: Game) -> Game | None:
    """Finds the game that an import copies by its first deal, so that edited records match too."""
    first = copy.rounds.get(number=1)
    same = Round.objects.filter(number=1, started_at=first.started_at, commitment=first.commitment)
    return Game.objects.filter(pk__in=same.values("game"), imported_at=None).first()


def link_to_original(copy: Game) -> None:
    """Links an import to its original and copies erasures. Call it as the import is shown."""
    if (original := original_of(copy)) is None:
        return
    Game.objects.filter(pk=copy.pk).update(original=original)
    people = {
        original.named_by or 0,
        *original.seats.exclude(user=None).values_list("user", flat=True),
    }
    try_lock_users(people)
    # A guest who was merged is marked as deleted too, but lives on in their account.
    erased = User.objects.filter(pk__in=people, deleted=True).exclude(merged_into__deleted=False)
    _erase_from(copy, original, set(erased.values_list("pk", flat=True)))
    if not original.name and original.events.exclude(FLIPS).filter(type="game_renamed").exists():
        Game.objects.filter(pk=copy.pk).update(name="")


def erase(user_ids: Collection[int]) -> None:
    theirs = Q(original__seats__user__in=user_ids) | Q(original__named_by__in=user_ids)
    copies = Game.objects.filter(theirs, original__isnull=False).distinct().order_by("pk")
    for copy in copies:
        assert copy.original is not None
        _erase_from(copy, copy.original, user_ids)


def _erase_from(copy: Game, original: Game, user_ids: Collection[int]) -> None:
    if original.named_by in user_ids:
        Game.objects.filter(pk=copy.pk).update(name="")
    numbers = set(original.seats.filter(user__in=user_ids).values_list("number", flat=True))
    if not copy.seats.filter(number__in=numbers, bot="").update(claimed_name=ANONYMOUS):
        return
    for event in copy.events.exclude(FLIPS).filter(details__has_key="seats"):
        for seat in event.details["seats"]:
            if seat["seat"] in numbers and "claimed" in seat:
                seat["claimed"][0] = ANONYMOUS
        event.save(update_fields=["details"])
