"""Moderation's signal receivers."""

from typing import Any

from django.contrib.auth.models import Group
from django.db.models.signals import pre_save
from django.dispatch import receiver

from accounts import signals
from games.moderation import actions


@receiver(signals.merging)
def pass_on_reports(guest_id: int, user_id: int, **_: Any) -> None:
    actions.pass_on(guest_id, user_id)


@receiver(pre_save, sender=Group)
def make_way_for_loaded_group(instance: Group, raw: bool, using: str, **_: Any) -> None:
    """Deletes the unused Moderators group of `migrate`, if `loaddata` brings one of another id."""
    if raw and instance.name == "Moderators":
        unused = Group.objects.using(using).filter(name=instance.name, user=None)
        unused.exclude(pk=instance.pk).delete()
