"""Everything that changes an account."""

import math
from collections.abc import Collection
from datetime import datetime, timedelta

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts import limits, lookalikes, signals, tokens, usernames, watch
from accounts.models import Token, User
from accounts.problems import UsernameTaken
from accounts.scopes import Scope
from accounts.scopes import check as check_scope
from ligretto_site.core.problems import RateLimited, Unavailable, invalid

BETWEEN_RENAMES = timedelta(days=30)
NOT_THEIR_PASSWORD = "That is not your present password. Check it."


@transaction.atomic
def create_guest(name: str) -> tuple[User, str]:
    user = create_guest_with_no_token(name)
    return user, tokens.issue(user)


def create_guest_with_no_token(name: str) -> User:
    for username in usernames.for_guest(name):
        try:
            with transaction.atomic():
                return User.objects.create(
                    username=username, guest=True, password=make_password(None)
                )
        except IntegrityError:
            continue
    raise Unavailable


def register(username: str, hashed: str, caller_id: int | None) -> tuple[User, str]:
    """Make an account. A guest who asks becomes that account, history and all."""
    try:
        with transaction.atomic():
            guests = User.objects.filter(guest=True, is_active=True)
            guest = guests.filter(pk=caller_id).first() if caller_id else None
            user = guest or User()
            old_name = user.username
            _check_not_cleared(user, username)
            user.username, user.password, user.guest = username, hashed, False
            user.merged_into = None  # it is now an account in its own right
            user.save()
            token = tokens.issue(user)
            if guest and username != old_name:
                signals.changed.send(User, user_id=user.pk, deleted=False)
    except IntegrityError:
        raise UsernameTaken from None
    return user, token


def check_choice(user: User, username: str) -> None:
    """Refuses the password as a name. Rate-limited against guessing. Slow: use no transaction."""
    limits.RENAMES.take(user.pk)
    if not user.guest and username != user.username and user.check_password(username):
        raise invalid("username", "Choose a name that is not your password.", "same_as_password")


def choose_name(user_id: int, username: str) -> User:
    """Renames a user at their own request: a guest at any time, an account once in 30 days."""
    with transaction.atomic():
        user, now = User.objects.locked(user_id), timezone.now()
        if username == user.username:
            return user
        _check_not_cleared(user, username)
        if not user.guest and user.renamed_at and now < user.renamed_at + BETWEEN_RENAMES:
            allowed_at = user.renamed_at + BETWEEN_RENAMES
            advice = f"You can change your name once in 30 days: next on {allowed_at:%Y-%m-%d}."
            raise RateLimited(advice, retry_after=math.ceil((allowed_at - now).total_seconds()))
        user.hold_name()
        return _rename(user, username, chosen_at=None if user.guest else now)


@transaction.atomic
def rename(user_id: int, username: str) -> User:
    """Staff rename a player, who may then choose another name at once, but not the old one."""
    user = User.objects.locked(user_id)
    cleared = {*user.cleared_names.split(), *lookalikes.digests(user.username)}
    user.cleared_names = " ".join(sorted(cleared - {*lookalikes.digests(username)}))
    user.hold_name(signs_in=True)
    signals.renamed_by_staff.send(User, user_id=user_id)
    return _rename(user, username, chosen_at=None)


def _check_not_cleared(user: User, username: str) -> None:
    if any(each in user.cleared_names.split() for each in lookalikes.digests(username)):
        raise invalid(
            "username", "Staff have taken that name from you. Choose another.", "name_cleared"
        )


def _rename(user: User, username: str, chosen_at: datetime | None) -> User:
    user.username, user.renamed_at = username, chosen_at
    try:
        user.save()
    except IntegrityError:
        raise UsernameTaken from None
    signals.changed.send(User, user_id=user.pk, deleted=False)
    return user


@transaction.atomic
def set_active(user_id: int, active: bool) -> None:
    """Sets `is_active`. A deactivated user leaves unfinished games, and their tokens fail."""
    User.objects.filter(pk=User.objects.locked(user_id).pk).update(is_active=active)
    if not active:
        signals.changed.send(User, user_id=user_id, deleted=False)
        transaction.on_commit(lambda: watch.invalidate(user_id))


@transaction.atomic
def make_automated(user_id: int) -> None:
    if not User.objects.locked(user_id).automated:
        User.objects.filter(pk=user_id).update(automated=True)
        signals.changed.send(User, user_id=user_id, deleted=False)


def mute(user_id: int, until: datetime | None) -> None:
    User.objects.filter(pk=user_id).update(muted_until=until)


def make_token(maker: Token, label: str, scopes: Collection[Scope]) -> str:
    for scope in scopes:
        check_scope(maker.scopes, scope)
    return tokens.issue(maker.user, label, scopes)


def check_password(request: HttpRequest, user: User, password: str) -> User:
    """Verifies a password and returns the user as checked. Slow, so call before any transaction."""
    if (checked := authenticate(request, username=user.username, password=password)) is None:
        if user.guest:
            raise invalid("password", "A guest has no password. Register at /users.")
        raise invalid("password", NOT_THEIR_PASSWORD, "wrong_password")
    return checked


@transaction.atomic
def set_password(checked: User, hashed: str, keep: Token) -> None:
    """Changes the password, and revokes all tokens but `keep` in case the old one had leaked."""
    if not User.objects.filter(pk=checked.pk, password=checked.password).update(password=hashed):
        raise invalid("password", NOT_THEIR_PASSWORD, "wrong_password")
    checked.tokens.exclude(pk=keep.pk).delete()
