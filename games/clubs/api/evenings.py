"""A club's weekly evening: reading one from a request, and its calendar file."""

from functools import cache
from zoneinfo import available_timezones

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.serializers import TimeField, ValidationError

from accounts.api.permissions import MayWatch
from games.api.access import InviteQuery, viewer
from games.clubs import evenings
from games.clubs.access import visible
from games.clubs.calendars import CALENDAR, calendar_response
from ligretto_site.api.inputs import Body, Choice, Text
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.problems import NotFound


@cache
def _time_zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


class NewEvening(Body):
    day = Choice(evenings.WEEKDAYS)
    time = Text(help_text="On the local clock, such as `20:00`.")
    time_zone = Text(help_text="Its IANA name, such as `Europe/Berlin`.")

    def validate_time(self, sent: str) -> str:
        advice = "Send a time on the 24-hour clock, such as 20:00."
        clock = TimeField(input_formats=["%H:%M", "%H:%M:00"], error_messages={"invalid": advice})
        return f"{clock.to_internal_value(sent):%H:%M}"

    def validate_time_zone(self, sent: str) -> str:
        if zone := _time_zones().get(sent.lower()):
            return zone
        raise ValidationError("Send a time zone's IANA name, such as Europe/Berlin.")


class ClubCalendar(View):
    permission_classes = [MayWatch]
    has_etag = False

    @operation(
        "get_club_calendar",
        "Download a club's weekly evening, for a calendar",
        (200, str),
        parameters=[InviteQuery],
        media_type=CALENDAR,
    )
    def get(self, request: Request, club_id: str) -> HttpResponse:
        club = visible(club_id, viewer(request))
        if not club.evening:
            raise NotFound("This club has no evening. An organiser can set its `evening`.")
        start = evenings.next_start(club.evening)
        return calendar_response(request, f"/clubs/{club.id}", club.name, start, weekly=True)
