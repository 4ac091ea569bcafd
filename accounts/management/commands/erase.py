import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import erasure
from accounts.management.naming import user_named


class Command(BaseCommand):
    help = "Erase an account for good, as DELETE /me does. At a terminal, it asks first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, name: str, **_: Any) -> str:
        user = user_named(name)
        if sys.stdin.isatty() and input(f"Erase {user.username} for good? [y/N] ").lower() != "y":
            raise CommandError("Nothing was erased.")
        erasure.delete_account(user.pk)
        return "Erased."
