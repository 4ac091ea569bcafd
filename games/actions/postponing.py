"""Putting off the due work of a game that fails, so that it is not retried in a loop."""

from datetime import timedelta
from typing import Literal

from django.db import transaction
from django.utils import timezone

from games.models import Game

PUT_OFF = timedelta(seconds=30)


@transaction.atomic
def put_off(game_id: str, due: Literal["due_at", "bots_due_at"]) -> None:
    """Postpones a due time without reading the game, since reading it may be what fails."""
    free = Game.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=game_id)
    still_due = Game.objects.filter(pk__in=free.values("pk")).exclude(**{due: None})
    still_due.update(**{due: timezone.now() + PUT_OFF})
