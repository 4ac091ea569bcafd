from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from games.actions.rebuilding import rebuild
from games.models import Rating


class Command(BaseCommand):
    help = "Work out every rating again from the rated games, in their original order."

    def handle(self, *args: Any, **options: Any) -> None:
        rebuild(progress=lambda games: tqdm(games, unit=" games"))
        self.stdout.write(f"Rebuilt the ratings of {Rating.objects.count()} players.")
