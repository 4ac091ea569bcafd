"""Whose accounts a member of staff may change."""

from django.http import HttpRequest

from accounts.models import User
from ligretto_site.core.database.locks import lock_users
from ligretto_site.core.problems import Forbidden


def outranks(request: HttpRequest, user: User) -> bool:
    """Whether the viewer may change this user. Only a superuser changes staff, to bar takeovers."""
    return not user.deleted and (request.user.is_superuser or not user.is_staff)


def may_act_on(request: HttpRequest, user: User) -> bool:
    return user.pk != request.user.pk and outranks(request, user)


def locked(request: HttpRequest, user: User) -> User:
    """Locks and reloads an account. Raises Forbidden if the viewer may not act on it."""
    lock_users([user.pk])
    if user.is_superuser:
        check_still_superuser(request)
    now = User.objects.select_for_update(no_key=True).filter(pk=user.pk).first()
    if now is None or not may_act_on(request, now):
        raise Forbidden("You cannot change your own, a deleted or a staff account.")
    return now


def check_still_superuser(request: HttpRequest) -> None:
    """Rechecks the viewer's rank under a lock, or two superusers could each demote the other."""
    superusers = User.objects.filter(is_superuser=True, is_staff=True, is_active=True)
    if request.user not in superusers.select_for_update(no_key=True).order_by("pk"):
        raise Forbidden("Only a superuser can change a staff account.")
