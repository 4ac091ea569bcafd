from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.bots.levels import LEVELS
from games.engine.rules import PRESETS, Goal, Rules
from ligretto import tally, workers
from ligretto.deals import Contest

RULES = {
    "online": PRESETS["online"],
    "tabletop, shuffled": PRESETS["tabletop"]._replace(shuffle_on_pickup=True),
    "tabletop": PRESETS["tabletop"],
}
# The levels, and the levels whose paces they have.
PAIRINGS = {
    "medium beats easy": (("medium", "easy"), ("medium", "easy")),
    "hard beats medium": (("hard", "medium"), ("hard", "medium")),
    "hard beats easy at equal pace": (("hard", "easy"), ("easy", "easy")),
}


class Command(BaseCommand):
    help = "Play seeded two-seat rounds between the bots' levels, and print who wins."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rounds", type=int, default=1000)

    def handle(self, *args: Any, rounds: int, **options: Any) -> None:
        self.stdout.write(f"{'':30}" + "".join(f"{name:>20}" for name in RULES))
        for name, pairing in PAIRINGS.items():
            shares = [_share_won(rules, *pairing, rounds) for rules in RULES.values()]
            self.stdout.write(f"{name:30}" + "".join(f"{share:>20.1%}" for share in shares))


def _share_won(rules: Rules, levels: tuple[str, str], paces: tuple[str, str], rounds: int) -> float:
    one_round = rules._replace(goal=Goal("rounds", 1))
    contest = Contest(levels, [LEVELS[each].pace for each in paces], one_round)
    deals = list(workers.play(contest, max(1, -(-rounds // 2))))
    return next(tally.standings(levels, deals)).share_won
