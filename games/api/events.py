"""The event log, with long polling."""

from typing import Any

import orjson
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import BearerRemembered
from accounts.api.permissions import MayWatch
from games import queries
from games.api.access import InviteQuery, viewer
from games.play.attendance import register
from games.shapes.events import EventList
from games.stream.handshake import HIGHEST_SEQ
from games.stream.long_poll import wait_for_events
from ligretto_site.api.caching import may_be_revalidated, revalidate
from ligretto_site.api.inputs import Query
from ligretto_site.api.media import json_response
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View, WaitingView
from ligretto_site.core import threads
from ligretto_site.core.addresses import address_of
from ligretto_site.core.problems import NotFound, invalid
from ligretto_site.realtime.hub import lane_for


class WaitQuery(Query):
    after = serializers.IntegerField(min_value=0, max_value=HIGHEST_SEQ, default=0)
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=200)
    wait = serializers.FloatField(
        min_value=0, max_value=30, default=0, help_text="Seconds to wait if there is no event yet."
    )


class EventsQuery(InviteQuery, WaitQuery):
    pass


class Events(WaitingView):
    permission_classes = [MayWatch]

    def get_authenticators(self) -> Any:
        is_a_poll = self.request is not None and "wait" in self.request.GET
        return [BearerRemembered()] if is_a_poll else super().get_authenticators()

    @operation(
        "list_events",
        "Read the events after a seq",
        (200, EventList),
        parameters=[EventsQuery],
        problems=[NotFound],
    )
    @may_be_revalidated
    async def get(self, request: Request, game_id: str) -> HttpResponse:
        """With `wait`, it answers as soon as there is an event."""
        query = EventsQuery.read(request)
        after, limit, who = query["after"], query["limit"], viewer(request)
        if query["wait"] > 0 and (
            heard := await wait_for_events(game_id, who, address_of(request), after, query["wait"])
        ):
            frames, latest = heard
            return _page([orjson.Fragment(frame.text) for frame in frames[:limit]], latest)

        if who.user_id and not query["wait"] > 0:
            register.heard_from(game_id, who.user_id)
        access = await threads.reads.run(queries.access_to, game_id, who)
        through = min(access.seq, after + limit)

        def read() -> HttpResponse:
            events = access.shown(queries.events_between(game_id, after, through))
            return revalidate(request, _page(events, access.seq))

        return await lane_for(through - after).run(read)


def _page(events: list[Any], latest: int) -> HttpResponse:
    return json_response(orjson.dumps(EventList(events=events, seq=latest)))


class Stream(View):
    """Reached only by a client that did not ask for an upgrade."""

    permission_classes = [MayWatch]
    schema = None
    advice = "This route is a WebSocket. Over plain HTTP, use /events?wait=30."

    def get(self, request: Request, **_: str) -> Response:
        raise invalid("Upgrade", self.advice)


class LobbyStream(Stream):
    advice = "This route is a WebSocket. Over plain HTTP, use /games?open=true."
