"""Getting a token with a password, perhaps bringing a guest along."""

from django.contrib.auth import authenticate
from django.http import HttpRequest

from accounts import actions, blocks, erasure, signals, tokens
from accounts.models import User
from accounts.personal_data import identities
from accounts.problems import Deactivated, DeadToken
from ligretto_site.core.problems import Unauthenticated

NO_MATCH = "That username and password don't match. Check both."


def check_credentials(request: HttpRequest, username: str, password: str) -> User:
    """Returns the user if the password matches. Slow, so call it before any transaction."""
    if (user := authenticate(request, username=username, password=password)) is None:
        raise Unauthenticated(NO_MATCH)
    return user


def sign_in(checked: User, label: str, revoke_others: bool, guest: User | None) -> tuple[User, str]:
    """Signs in `checked`, from `check_credentials`, and merges `guest`. Lock both users first."""
    # The password may have been changed while its hash was being worked out.
    if (user := User.objects.filter(pk=checked.pk, password=checked.password).first()) is None:
        raise Unauthenticated(NO_MATCH)
    if not user.is_active:
        raise Deactivated
    if revoke_others:
        user.tokens.all().delete()
    token = tokens.issue(user, label)
    if guest:
        merge(guest.pk, user)
    return user, token


def merge(guest_id: int, account: User) -> None:
    """Gives the account all that is the guest's. Lock both users first."""
    if (guest := User.objects.filter(pk=guest_id, guest=True).first()) is None:
        raise DeadToken
    erasure.lock_what_is_theirs([guest.pk, account.pk])
    User.objects.filter(pk__in=identities(guest.pk)).update(merged_into=account)
    blocks.pass_on(guest, account)
    if guest.is_muted:
        actions.mute(account.pk, max(filter(None, [guest.muted_until, account.muted_until])))
    answers = signals.merging.send(User, guest_id=guest.pk, user_id=account.pk)
    stays_for = {answer for _, answer in answers if answer}
    if not stays_for:
        erasure.retire(guest)
    elif "play" not in stays_for:
        guest.tokens.all().delete()
