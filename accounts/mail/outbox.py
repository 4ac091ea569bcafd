"""Mail waits in the database, and any process sends it. No request ever waits for a mail server."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models.functions import Lower
from django.utils import timezone

from accounts import limits, usernames
from accounts.mail import wording
from accounts.mail.links import Tokens
from accounts.mail.sending import Failure, send
from accounts.models import Letter, MailStatus, User
from ligretto_site.core import threads
from ligretto_site.core.jobs import Job
from ligretto_site.core.languages import current, speaking
from ligretto_site.core.problems import RateLimited

logger = logging.getLogger(__name__)

# How long a process may take to send a letter before another process takes the letter over.
LEASE = timedelta(minutes=10)
FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=2), timedelta(minutes=10)
GIVEN_UP_AFTER = timedelta(hours=6)
IDLE_SECONDS = 2.0


def queue(**columns: Any) -> None:
    now = timezone.now()
    Letter.objects.create(created_at=now, due_at=now, **columns)
    transaction.on_commit(job.nudge)


def mailbox_of(address: str) -> str:
    """Returns a rate-limit key for an address, ignoring the tags and dots that alias a mailbox."""
    name, _, domain = address.lower().rpartition("@")
    return sha256(f"{name.partition('+')[0].replace('.', '')}@{domain}".encode()).hexdigest()


@transaction.atomic
def _address_the_requests() -> None:
    """Turns each queued reset request into a letter for every account that it matches."""
    for asked in Letter.objects.select_for_update(skip_locked=True).filter(user=None)[:100]:
        users = User.objects.filter(email_confirmed=True, is_active=True)
        if asked.asked_address:
            users = users.alias(plain=Lower("email")).filter(plain=asked.asked_address.lower())
        else:
            named = User.objects.signing_in_as(usernames.folded(asked.asked_name))
            users = users.filter(pk=named.pk if named else 0)
        asked.delete()
        with suppress(RateLimited):
            if found := list(users):
                limits.RESETS_TO_AN_ADDRESS.take(mailbox_of(found[0].email))
                for user in found:
                    queue(kind=asked.kind, user=user)


def _take_next() -> tuple[Letter, EmailMessage | None] | None:
    now = timezone.now()
    if not Letter.objects.filter(due_at__lte=now).exists():
        return None
    _address_the_requests()
    due = Letter.objects.filter(due_at__lte=timezone.now()).exclude(user=None)
    letter = due.select_related("user").order_by("due_at").first()
    if letter is None or not due.filter(pk=letter.pk).update(due_at=now + LEASE):
        return None
    return letter, _write(letter)


def _write(letter: Letter) -> EmailMessage | None:
    """Composes a letter's email, or returns None if the address is gone or is not confirmed."""
    user, kind = letter.user, Letter.Kind(letter.kind)
    assert user is not None
    with speaking(user.language):
        if kind in (Letter.Kind.TEST, Letter.Kind.CHANGE):
            to, words = letter.asked_address, wording.without_a_link(kind, user)
        elif user.email and (user.email_confirmed or kind == Letter.Kind.CONFIRM):
            tokens = Tokens(kind)
            to, token = tokens.as_addressed(user).email, tokens.for_user(user)
            words = wording.with_a_link(kind, user, token)
        else:
            return None
        headers = {"Auto-Submitted": "auto-generated", "Content-Language": current()}
    subject, *paragraphs = words
    return EmailMessage(subject, "\n\n".join(paragraphs) + "\n", to=[to], headers=headers)


@transaction.atomic
def _settle(letter: Letter, was_tried: bool, failure: Failure | None) -> None:
    """Deletes a letter or puts it off, and notes for the admin how sending it went."""
    its_row, now = Letter.objects.filter(pk=letter.pk), timezone.now()
    age, may_wait = now - letter.created_at, letter.kind != Letter.Kind.TEST
    if failure and failure.may_retry and may_wait and age < GIVEN_UP_AFTER:
        its_row.update(due_at=now + min(max(FIRST_RETRY, age), LONGEST_RETRY))
        logger.warning("An email could not be sent, and will be tried again. %s", failure.reason)
    else:
        its_row.delete()
        if failure:
            logger.warning("An email could not be sent, and is given up. %s", failure.reason)
    if was_tried:
        news = {"failed_at": now, "failure": failure.reason} if failure else {"sent_at": now}
        MailStatus.objects.update_or_create(pk=1, defaults=news)


@Job
async def job() -> float:
    if (taken := await threads.jobs.run(_take_next)) is None:
        return IDLE_SECONDS
    letter, message = taken
    # Sending waits on a thread that holds no connection to the database.
    failure = await asyncio.to_thread(send, message) if message else None
    await threads.jobs.run(_settle, letter, message is not None, failure)
    return 0
