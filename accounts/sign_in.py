"""Getting a token with a password, perhaps bringing a guest along."""

from django.contrib.auth import authenticate
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts import actions, blocks, erasure, limits, signals, tokens
from accounts.models import User
from accounts.problems import Deactivated, DeadToken
from ligretto_site.core.problems import Unauthenticated, Unavailable


def sign_in(
    request: HttpRequest,
    username: str,
    password: str,
    label: str,
    revoke_others: bool,
    guest: User | None,
) -> tuple[User, str]:
    user = authenticate(request, username=username, password=password)
    if user is None:
        raise Unauthenticated("That username and password don't match. Check both.")
    if not user.is_active:
        raise Deactivated
    try:
        with transaction.atomic():
            if revoke_others:
                user.tokens.all().delete()
            limits.TOKENS.check(user.tokens.count())
            if guest:
                _merge(guest.pk, user)
            return user, tokens.issue(user, label)
    except IntegrityError:  # the account has just joined one of the guest's games
        raise Unavailable from None


def _merge(guest_id: int, account: User) -> None:
    guests = User.objects.select_for_update(no_key=True).filter(guest=True, is_active=True)
    if (guest := guests.filter(pk=guest_id).first()) is None:
        raise DeadToken
    if not User.objects.select_for_update(no_key=True).filter(pk=account.pk, is_active=True):
        raise Deactivated
    User.objects.filter(pk=guest.pk).update(merged_into=account)
    blocks.pass_on(guest, account)
    if guest.is_muted:
        actions.mute(account.pk, max(filter(None, [guest.muted_until, account.muted_until])))
    answers = signals.merging.send(User, guest_id=guest.pk, user_id=account.pk)
    stays_for = {answer for _, answer in answers if answer}
    if not stays_for:
        erasure.retire(guest)
    elif "play" not in stays_for:
        guest.tokens.all().delete()
