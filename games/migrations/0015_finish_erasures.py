"""Erase what accounts that are already deleted have left behind."""

import secrets
from datetime import UTC, datetime

from django.db import migrations
from django.db.migrations.state import StateApps
from django.db.models import Q

from accounts.lookalikes import skeletons


def finish_erasures(apps: StateApps, schema_editor: object) -> None:
    User = apps.get_model("accounts", "User")
    Event, Game, Seat = (apps.get_model("games", name) for name in ("Event", "Game", "Seat"))
    # A guest who was merged is marked as deleted too, but has no seat left.
    was_erased = Q(guest=False) | Q(pk__in=Seat.objects.exclude(user=None).values("user"))
    erased = User.objects.filter(was_erased, deleted=True, merged_into=None).values("pk")
    merged = User.objects.filter(merged_into__in=erased)
    everyone = User.objects.filter(Q(pk__in=erased) | Q(merged_into__in=erased)).values("pk")

    # One who can still sign in is still in use, and can erase themselves.
    for guest in list(merged.filter(deleted=False, tokens=None)):
        guest.username = guest.folded_username = f"deleted {guest.pk}"
        guest.skeleton, guest.folded_skeleton = skeletons(guest.username)
        guest.deleted, guest.is_active, guest.cleared_names = True, False, ""
        guest.save()
        Event.objects.filter(author=guest).update(details={"text": "", "hidden": True})
    Game.objects.filter(named_by__in=everyone).update(name="")
    # An import that is private and old is deleted by the server's next tidying.
    Game.objects.filter(imported_by__in=everyone).update(
        visibility="private",
        invite=secrets.token_hex(20),
        imported_at=datetime(2000, 1, 1, tzinfo=UTC),
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0014_true_figures")]

    operations = [migrations.RunPython(finish_erasures, migrations.RunPython.noop)]
