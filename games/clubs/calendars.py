"""Calendar files (RFC 5545) of one event, for a club's evening or a tournament's start."""

from datetime import UTC, datetime, timedelta

from django.http import HttpResponse
from django.utils import timezone
from rest_framework.request import Request

from ligretto_site.api.media import download
from ligretto_site.core.offload import offload
from ligretto_site.core.pages import home_of

CALENDAR = "text/calendar"
LASTS = timedelta(hours=2)
# A file spells out its zone's changes to and from summer time for this long.
ZONE_KNOWN_FOR = timedelta(days=20 * 365)


def calendar_response(
    request: Request, page: str, title: str, start: datetime, weekly: bool = False
) -> HttpResponse:
    """`page` is the path of the event's page, with no invite, since calendars are often shared."""
    content = offload(_calendar, home_of(request) + page, title, start, weekly)
    return download(content, "ligretto.ics", f"{CALENDAR}; charset=utf-8")


def _calendar(address: str, title: str, start: datetime, weekly: bool) -> bytes:
    from icalendar import Calendar, Event  # only the child process needs it

    event = Event()
    event.add("uid", "ligretto-" + address.rpartition("/")[2])
    event.add("dtstamp", timezone.now())
    event.add("summary", title or "Ligretto")
    event.add("url", address)
    event.add("dtstart", start if weekly else start.astimezone(UTC))
    event.add("duration", LASTS)
    if weekly:
        event.add("rrule", {"freq": "weekly"})
    calendar = Calendar()
    calendar.add("prodid", "-//Ligretto//Ligretto//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    since = start.date() - timedelta(days=365)
    calendar.add_missing_timezones(since, since + ZONE_KNOWN_FOR)
    return bytes(calendar.to_ical())
