"""Clearing away sign-ins that have expired."""

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Token


def tidy_up() -> None:
    Token.objects.filter(expires_at__lte=timezone.now()).delete()
    Session.objects.filter(expire_date__lte=timezone.now()).delete()
