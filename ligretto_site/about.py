"""The site's public description, and its announcement."""

import math
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from ligretto_site import VERSION
from ligretto_site.core import site_shapes as shapes
from ligretto_site.core.json import timestamp
from ligretto_site.core.problems import Maintenance
from ligretto_site.models import Announcement, Page

USUAL_MINUTES, MOST_MINUTES = 30, 60 * 24 * 30


def announcement() -> Announcement | None:
    """Returns the newest announcement, unless it has expired. A new one replaces the last."""
    latest = Announcement.objects.order_by("pk").last()
    return latest if latest and latest.until > timezone.now() else None


def announce(text: str, minutes: int, new_games: bool) -> Announcement:
    until = timezone.now() + timedelta(minutes=minutes)
    return Announcement.objects.create(text=text, until=until, new_games=new_games)


def take_down() -> bool:
    """Ends the current announcement. Returns whether there was one."""
    now, was_up = timezone.now(), announcement() is not None
    Announcement.objects.filter(until__gt=now).update(until=now)
    return was_up


def maintenance() -> Maintenance | None:
    """Returns the error that refuses new games, or None while they are allowed."""
    if (now := announcement()) is None or now.new_games:
        return None
    return Maintenance(retry_after=max(1, math.ceil((now.until - timezone.now()).total_seconds())))


def check_new_games() -> None:
    if refusal := maintenance():
        raise refusal


def page_links() -> list[shapes.PageLink]:
    pages = Page.objects.order_by("pk").values_list("title", "slug")
    return [{"title": title, "url": f"/pages/{slug}"} for title, slug in pages]


def site_json() -> shapes.Site:
    now = announcement()
    return {
        "name": settings.SITE_NAME,
        "version": VERSION,
        "announcement": {"text": now.text, "until": timestamp(now.until)} if now else None,
        "new_games": now is None or now.new_games,
        "sign_up": "code" if settings.SIGN_UP_CODE else "open",
        "email": bool(settings.SITE_URL),
        "pages": page_links(),
    }
