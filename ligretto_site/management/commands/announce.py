from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from ligretto_site import about
from ligretto_site.models import LONGEST_ANNOUNCEMENT


class Command(BaseCommand):
    help = "Show a line on every open page. It replaces any earlier one."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("text", nargs="?", default="", metavar="TEXT")
        parser.add_argument(
            "--minutes", type=int, default=about.USUAL_MINUTES, help="for how long (%(default)s)"
        )
        parser.add_argument("--no-new-games", action="store_true", help="games in play go on")
        parser.add_argument("--clear", action="store_true", help="take it down")

    def handle(self, text: str, minutes: int, no_new_games: bool, clear: bool, **_: Any) -> str:
        text = " ".join(text.encode(errors="replace").decode().split())
        if clear == bool(text):
            raise CommandError("Give either a TEXT or --clear.")
        if clear:
            return "Taken down." if about.take_down() else "There was no announcement."
        if len(text) > LONGEST_ANNOUNCEMENT:
            raise CommandError(f"Give a TEXT of at most {LONGEST_ANNOUNCEMENT} characters.")
        if not 1 <= minutes <= about.MOST_MINUTES:
            raise CommandError(f"Give --minutes from 1 to {about.MOST_MINUTES}.")
        made = about.announce(text, minutes, new_games=not no_new_games)
        return f"Announced until {made.until:%Y-%m-%d %H:%M} UTC."
