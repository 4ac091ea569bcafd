from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from games.actions.ratings import rebuild
from games.models import RatedGame, Rating


class Command(BaseCommand):
    help = "Work out every rating again from the rated games, in their original order."

    def handle(self, *args: Any, **options: Any) -> None:
        rated = RatedGame.objects.select_related("game").order_by("pk")
        rebuild(tqdm(rated.iterator(), total=rated.count(), unit=" games"))
        self.stdout.write(f"Rebuilt the ratings of {Rating.objects.count()} players.")
