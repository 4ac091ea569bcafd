from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.bots.levels import LEVELS
from games.bots.simulation import share_won
from games.engine.rules import PRESETS

EASY, MEDIUM, HARD = LEVELS.values()
RULES = {
    "online": PRESETS["online"],
    "tabletop, shuffled": PRESETS["tabletop"]._replace(shuffle_on_pickup=True),
    "tabletop": PRESETS["tabletop"],
}
PAIRINGS = {
    "medium beats easy": (MEDIUM, EASY),
    "hard beats medium": (HARD, MEDIUM),
    "hard beats easy at equal pace": (HARD._replace(pace=EASY.pace), EASY),
}


class Command(BaseCommand):
    help = "Play seeded two-seat rounds between the bots' levels, and print who wins."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rounds", type=int, default=1000)

    def handle(self, *args: Any, rounds: int, **options: Any) -> None:
        self.stdout.write(f"{'':30}" + "".join(f"{name:>20}" for name in RULES))
        for name, pair in PAIRINGS.items():
            shares = [share_won(rules, *pair, max(rounds, 1)) for rules in RULES.values()]
            self.stdout.write(f"{name:30}" + "".join(f"{share:>20.1%}" for share in shares))
