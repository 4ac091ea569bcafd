"""The event log, with long polling."""

from functools import partial

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games import queries
from games.api.access import InviteQuery, viewer
from games.stream.handshake import HIGHEST_SEQ
from games.stream.long_poll import wait_for_event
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
    def get(self, request: Request, game_id: str) -> Response:
        """With `wait`, it answers as soon as there is an event."""
        query = EventsQuery.read(request)
        game = queries.visible_game(game_id, viewer(request))
        after = query["after"]
        events = queries.events_between(game_id, after, min(game.seq, after + query["limit"]))
        response = Response({"events": events, "seq": game.seq})
        if not events and query["wait"] > 0:
            # The ASGI handler awaits this off the thread, then asks this view again.
            waiting = partial(wait_for_event, game_id, after, query["wait"])
            response.wait_for_news = waiting  # type: ignore[attr-defined]
        return response


class Stream(View):
    """Reached only by a client that did not ask for an upgrade."""

    schema = None

    def get(self, request: Request, game_id: str) -> Response:
        raise invalid("Upgrade", "This route is a WebSocket. Over plain HTTP, use /events?wait=30.")
