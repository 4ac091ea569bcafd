import sys
from typing import Any

import segno
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import second_factor
from accounts.management.naming import user_named


class Command(BaseCommand):
    help = "Set up a second factor for a member of staff, in place of any that they have."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, name: str, **_: Any) -> None:
        user = user_named(name)
        if not user.is_staff:
            raise CommandError(f"{user.username} is not staff, and so cannot open the admin.")
        address, codes = second_factor.set_up(user)
        if sys.stdout.isatty():
            segno.make(address).terminal(compact=True)
        self.stdout.write(f"Give this to an authenticator app:\n\n{address}\n\n")
        self.stdout.write("Backup codes, each good once:\n\n" + "\n".join(codes))
        if not settings.ADMIN_OTP:
            self.stdout.write("\nThe admin asks for a code once LIGRETTO_ADMIN_OTP is on.")
