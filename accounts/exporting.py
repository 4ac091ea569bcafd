"""Exporting a person's data, and the export's sections for this app and Django's own."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import orjson
from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db.models import Q
from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts import mentions, personal_data
from accounts.models import Block, FormerName, Letter, MailStatus, Token, User
from accounts.personal_data import shows, shows_nothing
from ligretto_site.core.offload import offload
from ligretto_site.models import Announcement, KeptAnswer, Page, SigningKey


def export(user_id: int) -> bytes:
    """Returns the JSON export of an account and its merged guests. Call it through `offload`."""
    user = User.objects.get(pk=user_id)
    user_ids = personal_data.identities(user_id)
    heading = {
        "exported_at": timezone.now(),
        "username": user.username,
        "records": f"{settings.SITE_URL}/api/v1/users/{quote(user.username, safe='')}/records",
    }
    options = orjson.OPT_INDENT_2 | orjson.OPT_UTC_Z
    return orjson.dumps(heading | {"stored": personal_data.sections(user_ids)}, option=options)


class _Pipe(bytearray):
    """A file that cannot seek, so that a zip is written from front to back and can be streamed."""

    def write(self, data: bytes) -> int:
        self.extend(data)
        return len(data)

    def flush(self) -> None:
        """Does nothing, but ZipFile needs the method."""

    def drain(self) -> bytes:
        data, self[:] = bytes(self), b""
        return data


def zip_download(user_id: int, filename: str) -> StreamingHttpResponse:
    """Streams a zip of the export, as `account.json`, and the files that other apps attach."""
    files: dict[str, Iterable[bytes]] = {"account.json": [offload(export, user_id)]}
    user_ids = personal_data.identities(user_id)
    files |= {name: write(user_ids) for name, write in personal_data.ATTACHMENTS.items()}
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return StreamingHttpResponse(_zipped(files), "application/zip", headers=headers)


def _zipped(files: Mapping[str, Iterable[bytes]]) -> Iterator[bytes]:
    pipe: Any = _Pipe()
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        for name, parts in files.items():
            entry = ZipInfo(name, timezone.now().timetuple()[:6])
            entry.compress_type = ZIP_DEFLATED
            with archive.open(entry, "w", force_zip64=True) as file:
                for part in parts:
                    file.write(part)
                    yield pipe.drain()
    yield pipe.drain()


def _is_about(user_ids: Collection[int]) -> Q:
    mark = mentions.mark_of(user_ids)
    return Q(object_repr__regex=mark) | Q(
        content_type__model="user", object_id__in=map(str, user_ids)
    )


shows(
    "accounts", User, "pk",
    "id", "username", "email", "email_confirmed", "pending_email", "guest", "automated",
    "created_at", "renamed_at", "is_active", "muted_until", "is_staff", "is_superuser",
    "last_login", "language",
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
shows_nothing(
    MailStatus, Session, Group, Permission, ContentType, StaticToken, SigningKey, Announcement, Page
)
