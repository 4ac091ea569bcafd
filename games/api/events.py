"""The event log, with long polling."""

from functools import partial
from typing import Any

import orjson
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import ForcedAuthentication, Request
from rest_framework.response import Response

from accounts import watch
from accounts.api.authentication import digest_sent
from accounts.api.permissions import MayWatch
from games import queries
from games.api.access import InviteQuery, viewer
from games.play.attendance import register
from games.shapes.events import EventList
from games.stream.handshake import HIGHEST_SEQ
from games.stream.long_poll import wait_for_events
from ligretto_site.api.caching import revalidate
from ligretto_site.api.inputs import Query
from ligretto_site.api.media import json_response
from ligretto_site.api.schema import operation
from ligretto_site.api.short_path import WaitingView
from ligretto_site.api.views import View
from ligretto_site.core import admission
from ligretto_site.core.addresses import address_of
from ligretto_site.core.offload import offload
from ligretto_site.core.problems import invalid
from ligretto_site.realtime.hub import PAGE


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

    async def check(self, request: Request) -> None:
        """A poll's token is cached. Like a socket, it may outlast a revocation by 2 seconds."""
        if "wait" not in request.query_params or self.throttle_classes:
            await super().check(request)
            return
        if digest := digest_sent(request):
            token: Any = await watch.token_for(digest)
            request.authenticators = [ForcedAuthentication(token.user, token)]
        self.initial(request, **self.kwargs)

    @operation(
        "list_events", "Read the events after a seq", (200, EventList), parameters=[EventsQuery]
    )
    async def get(self, request: Request, game_id: str) -> HttpResponse:
        """With `wait`, it answers as soon as there is an event."""
        query = EventsQuery.read(request)
        after, limit, who = query["after"], query["limit"], viewer(request)
        if query["wait"] > 0 and (
            heard := await wait_for_events(game_id, who, address_of(request), after, query["wait"])
        ):
            frames, latest = heard
            return _page([orjson.Fragment(frame.text) for frame in frames[:limit]], latest)

        def read() -> HttpResponse:
            access = queries.access_to(game_id, who)
            if who.user_id:
                register.heard_from(game_id, who.user_id)
            through = min(access.seq, after + limit)
            page = partial(_stored_page, game_id, access, after, through)
            return revalidate(request, offload(page) if through - after > PAGE else page())

        is_long = limit > PAGE
        return await admission.run_for_route((Events, is_long), read)


def _stored_page(game_id: str, access: queries.Access, after: int, through: int) -> HttpResponse:
    return _page(access.shown(queries.events_between(game_id, after, through)), access.seq)


def _page(events: list[Any], latest: int) -> HttpResponse:
    return json_response(orjson.dumps(EventList(events=events, seq=latest)))


class NeedsUpgrade(View):
    """Reached only by a client that did not ask for an upgrade."""

    permission_classes = [MayWatch]
    schema = None
    advice = "This route is a WebSocket. Over plain HTTP, use /events?wait=30."

    def get(self, request: Request, **_: str) -> Response:
        raise invalid("Upgrade", self.advice)


class LobbyNeedsUpgrade(NeedsUpgrade):
    advice = "This route is a WebSocket. Over plain HTTP, use /games?open=true."
