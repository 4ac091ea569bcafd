"""Clearing away what nobody will use again."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import Token, User
from accounts.tokens import LIFETIME
from games.models import Event

GUEST_UNUSED_FOR = timedelta(days=30)
MOST_AT_ONCE = 2000


def tidy_up() -> None:
    now = timezone.now()
    Token.objects.filter(expires_at__lte=now).delete()
    Session.objects.filter(expire_date__lte=now).delete()

    lately = now - GUEST_UNUSED_FOR
    never_played = User.objects.filter(
        ~Exists(Token.objects.filter(user=OuterRef("pk"), expires_at__gt=lately + LIFETIME)),
        ~Exists(Event.objects.filter(author=OuterRef("pk"))),
        guest=True,
        created_at__lt=lately,
        seats=None,
    )
    never_played.filter(
        pk__in=list(never_played.values_list("pk", flat=True)[:MOST_AT_ONCE])
    ).delete()
