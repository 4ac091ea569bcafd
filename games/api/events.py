"""The event log, with long polling."""

from functools import partial

from django.http import HttpResponseBase
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import viewer_id
from games import queries
from games.api.access import InviteQuery, viewer
from games.stream.handshake import HIGHEST_SEQ
from games.stream.long_poll import long_poll
from ligretto_site import limits
from ligretto_site.addresses import address_of
from ligretto_site.api.json import Json
from ligretto_site.api.later import Later, can_wait
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.problems import invalid


class EventsQuery(InviteQuery):
    after = serializers.IntegerField(min_value=0, max_value=HIGHEST_SEQ, default=0)
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=200)
    wait = serializers.FloatField(
        min_value=0, max_value=30, default=0, help_text="Seconds to wait if there is no event yet."
    )


class Events(View):
    @operation(
        "list_events",
        "Read the events after a seq",
        (200, "EventList"),
        parameters=[EventsQuery],
        problems="not_found",
    )
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        """With `wait`, it answers as soon as there is an event."""
        query = EventsQuery.read(request)
        read = partial(
            queries.events_page, game_id, viewer(request), query["after"], query["limit"]
        )
        page = read()
        if page["events"] or not query["wait"] > 0 or not can_wait(request):
            return Response(page)

        async def once_there_is_news() -> Json:
            with limits.stream_slot(viewer_id(request), address_of(request)):
                return await long_poll(game_id, query["after"], query["wait"], read)

        return Later(once_there_is_news)


class Stream(View):
    """Reached only by a client that did not ask for an upgrade."""

    schema = None

    def get(self, request: Request, game_id: str) -> Response:
        raise invalid("Upgrade", "This route is a WebSocket. Over plain HTTP, use /events?wait=30.")
