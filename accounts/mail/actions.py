"""Changing a player's email address, and resetting a password by email."""

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import limits, passwords
from accounts.mail import outbox
from accounts.mail.links import Tokens
from accounts.models import Letter, User
from ligretto_site.core.problems import Forbidden, invalid


def check_is_on() -> None:
    if not settings.SITE_URL:
        raise Forbidden("This site sends no email. Ask the staff.")


@transaction.atomic
def set_address(user_id: int, address: str) -> None:
    limits.ADDRESSES.take(user_id)
    limits.CONFIRMATIONS_TO_AN_ADDRESS.take(outbox.mailbox_of(address))
    user = User.objects.locked(user_id)
    if not user.email_confirmed:
        user.email = address
    user.pending_email = "" if address == user.email else address
    user.save(update_fields=["email", "pending_email"])
    Letter.objects.filter(user=user, kind=Letter.Kind.CONFIRM).delete()
    outbox.queue(kind=Letter.Kind.CONFIRM, user=user)
    if user.pending_email:
        outbox.queue(kind=Letter.Kind.CHANGE, user=user, asked_address=user.email)


def forget_address(user_id: int) -> None:
    User.objects.filter(pk=user_id).update(email="", email_confirmed=False, pending_email="")


@transaction.atomic
def confirm_address(token: str) -> None:
    """Confirms the address that a link's token was sent to. A repeat is harmless."""
    user = Tokens(Letter.Kind.CONFIRM).locked_owner(token)
    User.objects.filter(pk=user.pk).update(
        email=user.pending_email or user.email, email_confirmed=True, pending_email=""
    )


def ask_for_reset(username: str = "", email: str = "") -> None:
    """Queues a reset mail without looking up the account, so timing does not show if one exists."""
    outbox.queue(kind=Letter.Kind.RESET, asked_name=username, asked_address=email)


def hash_for_reset(token: str, new_password: str) -> str:
    """Checks a link and hashes a valid new password. Slow, so call it before any transaction."""
    try:
        passwords.validate_unlike(new_password, Tokens(Letter.Kind.RESET).owner(token).username)
    except ValidationError as error:
        raise invalid("new_password", error.messages[0], error.code or "invalid") from None
    return passwords.hashed(new_password)


@transaction.atomic
def reset_password(token: str, hashed: str) -> None:
    user = Tokens(Letter.Kind.RESET).locked_owner(token)
    User.objects.filter(pk=user.pk).update(password=hashed, pending_email="")
    user.tokens.all().delete()
    Letter.objects.filter(user=user).delete()
