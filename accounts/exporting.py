"""All that is stored about a person, and what this app and Django's own hold of it."""

from collections.abc import Collection
from urllib.parse import quote

import orjson
from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils import timezone
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts import mentions, personal_data
from accounts.models import Block, FormerName, Letter, Token, User
from accounts.personal_data import shows, shows_nothing
from ligretto_site.models import Announcement, KeptAnswer, Page, SigningKey


def export(user_id: int) -> bytes:
    """Of an account, and the guests that were merged into it. Call it through `offload`."""
    user = User.objects.get(pk=user_id)
    user_ids = personal_data.identities(user_id)
    heading = {
        "exported_at": timezone.now(),
        "username": user.username,
        "records": f"{settings.SITE_URL}/api/v1/users/{quote(user.username, safe='')}/records",
    }
    options = orjson.OPT_INDENT_2 | orjson.OPT_UTC_Z
    return orjson.dumps(heading | {"stored": personal_data.sections(user_ids)}, option=options)


def _is_about(user_ids: Collection[int]) -> Q:
    mark = mentions.mark_of(user_ids)
    return Q(object_repr__regex=mark) | Q(
        content_type__model="user", object_id__in=map(str, user_ids)
    )


shows(
    "accounts", User, "pk",
    "id", "username", "email", "email_confirmed", "guest", "automated", "created_at", "renamed_at",
    "is_active", "muted_until", "is_staff", "is_superuser", "last_login",
)  # fmt: skip
shows("groups", User.groups.through, "user", "group__name")
shows("permissions", User.user_permissions.through, "user", "permission__codename")
shows("former_names", FormerName, "user", "until")
shows("tokens", Token, "user", "label", "scope_names", "created_at", "expires_at")
shows("blocks", Block, "user", "blocked__username", "created_at")
shows("mail_waiting", Letter, "user", "kind", "created_at")
shows("repeatable_requests", KeptAnswer, "user_id", "created_at", "status", "location")
shows("second_factor", TOTPDevice, "user", "created_at", "last_used_at")
shows("backup_codes", StaticDevice, "user", "created_at", "last_used_at")
shows("done_by_staff", LogEntry, _is_about, "action_time", "change_message")
shows("done_as_staff", LogEntry, "user", "action_time", "content_type__model", "object_id")
shows_nothing(Session, Group, Permission, ContentType, StaticToken, SigningKey, Announcement, Page)
