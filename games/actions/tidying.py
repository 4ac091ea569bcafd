"""Clearing away guests who never played, decks that will never be dealt, and old notices."""

import time
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts import mentions
from accounts.models import Token, User
from accounts.tokens import LIFETIME
from games.actions import importing, notices
from games.models import OVER, Event, Mailbox, SetDeal

GUEST_UNUSED_FOR = timedelta(days=30)
MOST_AT_ONCE = 2000
DEALS_AT_ONCE = 500
# Between batches, so that moves get their turn at SQLite's one write lock.
PAUSE_SECONDS = 0.1


def tidy_up() -> None:
    _delete_unused_guests()
    _delete_spent_deals()
    notices.tidy_up()
    importing.tidy_up()


def _delete_spent_deals() -> None:
    """An ending deletes its game's own. These are of games that an earlier release ended."""
    spent = SetDeal.objects.filter(game__status__in=OVER).values("pk")[:DEALS_AT_ONCE]
    while SetDeal.objects.filter(pk__in=spent).delete()[0] == DEALS_AT_ONCE:
        time.sleep(PAUSE_SECONDS)


def _delete_unused_guests() -> None:
    lately = timezone.now() - GUEST_UNUSED_FOR
    never_played = User.objects.filter(
        ~Exists(Token.objects.filter(user=OuterRef("pk"), expires_at__gt=lately + LIFETIME)),
        ~Exists(Event.objects.filter(author=OuterRef("pk"))),
        guest=True,
        created_at__lt=lately,
        seats=None,
        invitations=None,
    )
    unused = list(never_played.values_list("pk", flat=True)[:MOST_AT_ONCE])
    mentions.erase(unused)
    never_played.filter(pk__in=unused).delete()
    Mailbox.objects.filter(pk__in=unused).exclude(pk__in=User.objects.values("pk")).delete()
