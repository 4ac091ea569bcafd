import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from rest_framework.exceptions import ValidationError
from tqdm import tqdm

from accounts.models import User
from accounts.problems import NoSuchPlayer
from games.history import export
from games.history.export_command import add_options
from games.history.tables import TABLES
from games.models import OVER, Game
from ligretto_site.api.inputs import Moment


class Command(BaseCommand):
    help = "Write every game that was played here and is over, private ones too, newest first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_options(parser)
        parser.add_argument("--player", metavar="NAME")
        parser.add_argument("--since", metavar="DATE", help="created then or later, in UTC")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["file"]:
            raise CommandError("Write --from in full, after `ligretto export`.")
        games = Game.objects.filter(status__in=OVER, round_number__gt=0, imported_at=None)
        try:
            if options["player"] is not None:
                games = games.filter(seats__user=User.objects.named(options["player"]))
            if options["since"] is not None:
                games = games.filter(created_at__gte=Moment().run_validation(options["since"]))
        except NoSuchPlayer as problem:
            raise CommandError(problem.detail) from None
        except ValidationError:
            raise CommandError("Give --since a date, such as 2026-01-31.") from None

        out, table = sys.stdout.buffer, options["table"]
        if table and options["format"] == "ndjson":
            raise CommandError("A table is CSV, so leave out --format ndjson.")
        if table := table or (options["format"] == "csv" and "moves") or None:
            out.write(TABLES[table].first_line)
        with tqdm(export.newest_first(games), total=games.count(), unit=" games") as counted:
            for game, seats in counted:
                out.write(export.lines_of(game, seats, table))
        out.flush()
