"""A club's weekly evening: when the next one is."""

from datetime import UTC, datetime, time, timedelta
from typing import get_args
from zoneinfo import ZoneInfo

from django.utils import timezone

from games.clubs.shapes import Evening, Weekday

WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)


def next_start(evening: Evening) -> datetime:
    """The start of the next evening, in the club's own time zone."""
    zone, now = ZoneInfo(evening["time_zone"]), timezone.now()
    today = now.astimezone(zone).date()
    day = today + timedelta(days=(WEEKDAYS.index(evening["day"]) - today.weekday()) % 7)
    start = datetime.combine(day, time.fromisoformat(evening["time"]), zone)
    # Adding a week keeps the time on the clock, also where summer time begins or ends in it.
    return start if start.astimezone(UTC) > now else start + timedelta(weeks=1)
