"""Clearing away sign-ins that have expired, and former names."""

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import FormerName, Token


def tidy_up() -> None:
    Token.objects.filter(expires_at__lte=timezone.now()).delete()
    Session.objects.filter(expire_date__lte=timezone.now()).delete()
    FormerName.objects.filter(until__lte=timezone.now()).delete()
