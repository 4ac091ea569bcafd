from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from shutil import copyfileobj
from tempfile import NamedTemporaryFile
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.actions import importing
from games.history import reading
from games.history.from_record import RebuiltGame, rebuilt_games
from games.history.replay import Fault
from ligretto_site.core.problems import Forbidden


class Command(BaseCommand):
    help = "Store the games in a file of records, if all of them hold, and print each one's path."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            # A copy, since it is read twice and may be a pipe.
            with reading.opened(file) as given, NamedTemporaryFile() as copy:
                copyfileobj(given, copy)
                copy.flush()
                progress: Any = {"unit": " games", "disable": None}
                total = sum(1 for _ in tqdm(_games(Path(copy.name)), "Verifying", **progress))
                for rebuilt in tqdm(_games(Path(copy.name)), "Storing", total, **progress):
                    game_id = importing.store(importing.prepare(rebuilt))
                    with tqdm.external_write_mode():
                        self.stdout.write(f"/games/{game_id}")
        except Fault as fault:
            raise CommandError(f"{file}: {fault}") from None
        except Forbidden as problem:
            raise CommandError(f"{file}: {problem.detail}") from None


def _games(path: Path) -> Iterator[RebuiltGame]:
    with reading.opened(path) as file:
        yield from rebuilt_games(file)
