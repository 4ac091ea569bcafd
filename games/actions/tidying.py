"""Clearing away guests who never played, old notices, and imports that were hidden."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts import mentions
from accounts.models import Token, User
from accounts.tokens import LIFETIME
from games.actions import importing, notices
from games.models import Event, Mailbox, Place

GUEST_UNUSED_FOR = timedelta(days=30)
MOST_AT_ONCE = 2000


def tidy_up() -> None:
    _delete_unused_guests()
    notices.tidy_up()
    importing.tidy_up()


def _delete_unused_guests() -> None:
    lately = timezone.now() - GUEST_UNUSED_FOR
    never_played = User.objects.filter(
        ~Exists(Token.objects.filter(user=OuterRef("pk"), expires_at__gt=lately + LIFETIME)),
        ~Exists(Event.objects.filter(author=OuterRef("pk"))),
        ~Exists(Place.objects.filter(member=OuterRef("pk"))),
        ~Q(memberships__claim__gt=""),  # a member with no device never signs in
        guest=True,
        merged_into=None,  # erasing an account needs its merged guests' rows to find their data
        created_at__lt=lately,
        seats=None,
        invitations=None,
        sheets_kept=None,
        sheets_played=None,
    )
    unused = list(never_played.values_list("pk", flat=True)[:MOST_AT_ONCE])
    mentions.erase(unused)
    never_played.filter(pk__in=unused).delete()
    Mailbox.objects.filter(pk__in=unused).exclude(pk__in=User.objects.values("pk")).delete()
