from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.history.audit import audit
from games.history.replay import Fault
from games.models import Game


class Command(BaseCommand):
    help = "Check every game's saved table and totals against a replay of its moves."

    def handle(self, *args: Any, **options: Any) -> None:
        checked = faulty = 0
        for game_id in tqdm(_game_ids(), total=Game.objects.count(), unit=" games"):
            try:
                checked += audit(game_id)
            except Fault as fault:
                checked += 1
                faulty += 1
                with tqdm.external_write_mode():
                    self.stdout.write(f"{game_id}: {fault}")
        if faulty:
            raise CommandError(f"{faulty} of {checked} games do not hold.")
        self.stdout.write(f"All {checked} games hold.")


def _game_ids() -> Iterator[str]:
    """Reads in short queries: a long one would keep the database from clearing dead rows."""
    ids, last = Game.objects.order_by("pk").values_list("pk", flat=True), ""
    while batch := list(ids.filter(pk__gt=last)[:500]):
        yield from batch
        last = batch[-1]
