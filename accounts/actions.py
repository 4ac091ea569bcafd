"""Everything that changes an account."""

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts import signals, tokens, usernames
from accounts.models import User
from ligretto_site.problems import Problem, unavailable


def create_guest(name: str) -> tuple[User, str]:
    for username in usernames.for_guest(name):
        try:
            with transaction.atomic():
                user = User.objects.create(
                    username=username, guest=True, password=make_password(None)
                )
                return user, tokens.issue(user)
        except IntegrityError:
            continue
    raise unavailable()


def register(username: str, password: str, caller_id: int | None) -> tuple[User, str]:
    """Make an account. A guest who asks becomes that account, history and all."""
    hashed = make_password(password)  # slow, so before any lock is taken
    try:
        with transaction.atomic():
            guests = User.objects.select_for_update().filter(guest=True, is_active=True)
            guest = guests.filter(pk=caller_id).first() if caller_id else None
            user = guest or User()
            old_name = user.username
            user.username, user.password, user.guest = username, hashed, False
            user.save()
            token = tokens.issue(user)
    except IntegrityError:
        raise Problem("username_taken", "That name is taken. Choose another.") from None
    if guest and username != old_name:
        signals.renamed.send(User, user_id=user.pk)
    return user, token


def sign_in(request: HttpRequest, username: str, password: str, label: str) -> tuple[User, str]:
    user = authenticate(request, username=username, password=password)
    if user is None:
        raise Problem("unauthenticated", "That username and password don't match. Check both.")
    return user, tokens.issue(user, label)
