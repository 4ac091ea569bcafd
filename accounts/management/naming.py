from django.core.management.base import CommandError

from accounts.models import User
from accounts.problems import NoSuchPlayer


def user_named(name: str) -> User:
    try:
        return User.objects.named(name.encode(errors="replace").decode().strip())
    except NoSuchPlayer:
        raise CommandError(f"No player is called {name!r}.") from None
