"""Everything that changes an account."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts import signals, tokens, usernames
from accounts.models import User
from accounts.tokens import Caller
from ligretto_site import limits
from ligretto_site.problems import Problem, invalid, unavailable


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


def sign_in(
    request: HttpRequest, username: str, password: str, label: str, revoke_others: bool
) -> tuple[User, str]:
    user = authenticate(request, username=username, password=password)
    if user is None:
        raise Problem("unauthenticated", "That username and password don't match. Check both.")
    if revoke_others:
        user.tokens.all().delete()
    limits.TOKENS.check(user.tokens.count())
    return user, tokens.issue(user, label)


def change_password(request: HttpRequest, caller: Caller, password: str, new_password: str) -> None:
    """Every other token is revoked, in case the old password was someone else's way in."""
    user = User.objects.get(pk=caller.user_id)
    if authenticate(request, username=user.username, password=password) is None:
        raise invalid("password", "Send your present password. A guest registers at /users.")
    hashed = make_password(new_password)
    with transaction.atomic():
        User.objects.filter(pk=user.pk, deleted=False).update(password=hashed)
        user.tokens.exclude(pk=caller.token_id).delete()


def delete_account(user_id: int) -> None:
    """The row stays, with nothing of the person in it, so that games and ratings stay whole."""
    # Anonymous first, so that the events of leaving carry no name.
    User.objects.filter(pk=user_id).update(deleted=True)
    signals.deleting.send(User, user_id=user_id)
    with transaction.atomic():
        user = User.objects.select_for_update().get(pk=user_id)
        # The space keeps it clear of every name that a person can take.
        user.username, user.email, user.last_login = f"deleted {user.pk}", "", None
        user.is_active = user.is_staff = user.is_superuser = False
        user.set_unusable_password()
        user.save()
        user.tokens.all().delete()
        logged = LogEntry.objects.filter(content_type__model="user", object_id=str(user.pk))
        logged.update(object_repr=user.username)
