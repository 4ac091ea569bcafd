"""Erasing an account, and what this app and Django's own hold about it."""

from collections.abc import Collection

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db import transaction
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts import mentions, personal_data, signals
from accounts.models import Block, FormerName, Letter, MailStatus, Token, User
from accounts.personal_data import deletes, erases, keeps
from ligretto_site.core.database.locks import advisory_lock, lock_users
from ligretto_site.models import Announcement, KeptAnswer, Page, SigningKey


@transaction.atomic
def delete_account(user_id: int) -> None:
    """Erase an account, and every guest that was merged into it."""
    lock_users(personal_data.identities(user_id))
    # A guest may have been merged into the account while its lock was waited for.
    lock_users(user_ids := personal_data.identities(user_id))
    lock_what_is_theirs(user_ids)
    personal_data.erase(user_ids)
    for each in user_ids:
        signals.changed.send(User, user_id=each, deleted=True)


def lock_what_is_theirs(user_ids: Collection[int]) -> None:
    """Locks what these users own. Call it after locking them, and before erasing or merging."""
    # Two users can share rows, such as a block or a report, which each would change in turn.
    advisory_lock("erasing or merging")
    signals.locking.send(User, user_ids=user_ids)


def retire(guest: User) -> None:
    """Free the name of a guest who has passed everything on to an account."""
    _make_anonymous([guest.pk])
    _erase_from_the_log([guest.pk])
    guest.tokens.all().delete()
    signals.changed.send(User, user_id=guest.pk, deleted=True)


@erases(User, User.groups.through, User.user_permissions.through)
def _make_anonymous(user_ids: Collection[int]) -> None:
    """Clears users' personal data. The rows stay, so that games and ratings stay whole."""
    for user in User.objects.filter(pk__in=user_ids):
        # No username may hold a space, so this name cannot clash with a person's.
        user.username, user.email, user.last_login = f"deleted {user.pk}", "", None
        user.deleted, user.cleared_names, user.email_confirmed = True, "", False
        user.pending_email = user.language = ""
        user.is_active = user.is_staff = user.is_superuser = False
        user.set_unusable_password()
        user.save()
        user.groups.clear()
        user.user_permissions.clear()


@erases(LogEntry)
def _erase_from_the_log(user_ids: Collection[int]) -> None:
    for user_id in user_ids:
        logged = LogEntry.objects.filter(content_type__model="user", object_id=str(user_id))
        logged.update(object_repr=f"deleted {user_id}")
    mentions.erase(user_ids)


deletes(Token, "user")
deletes(Letter, "user")
deletes(TOTPDevice, "user")
deletes(StaticToken, "device__user")
deletes(StaticDevice, "user")
deletes(FormerName, "user")
deletes(Block, "user")
deletes(Block, "blocked")
deletes(KeptAnswer, "user_id")
# A session in the admin holds only an id, and stops working when the password goes.
keeps(Session, Group, Permission, ContentType)
keeps(MailStatus, SigningKey, Announcement, Page)
