"""The caller's own games, invitations and notices."""

import asyncio

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games import queries
from games.actions.notices import deliver
from games.api.access import summary_page
from games.api.events import WaitQuery
from games.api.filters import OwnGameFilters
from games.history.statistics import own_statistics
from games.models import Game
from games.queries import notices
from games.shapes.games import GamePage
from games.shapes.notices import NoticeList
from games.shapes.players import OwnStatistics
from games.stream.player import following, players
from ligretto_site.api.inputs import Flag
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation
from ligretto_site.api.short_path import WaitingView
from ligretto_site.api.views import View
from ligretto_site.core import limits, threads
from ligretto_site.core.addresses import address_of

# For a notice that is being delivered just now.
TRIES, PAUSE_SECONDS = 5, 0.02


class MyGamesQuery(PageQuery):
    active = Flag(default=False, help_text="Only those that are unfinished, and not left.")


class MyGames(View):
    @operation(
        "list_my_games",
        "List your games, newest first",
        (200, GamePage),
        parameters=[MyGamesQuery, OwnGameFilters.as_query()],
    )
    def get(self, request: Request) -> HttpResponse:
        user_id = caller(request).pk
        active = (
            {"game_is_over": False, "left": False} if MyGamesQuery.read(request)["active"] else {}
        )
        games = queries.with_seat(Game.objects.all(), user=user_id, **active)
        return summary_page(self, queries.for_summaries(OwnGameFilters.narrow(request, games)))


class MyStatistics(View):
    @operation("get_my_statistics", "Read your statistics", (200, OwnStatistics))
    def get(self, request: Request) -> Response:
        """As in a profile, but with your private games and those with a handicap."""
        return Response(own_statistics(caller(request)))


class MyInvitations(View):
    @operation(
        "list_my_invitations",
        "List the games that you are invited to",
        (200, GamePage),
        parameters=[PageQuery],
    )
    def get(self, request: Request) -> HttpResponse:
        games = Game.objects.filter(invitations__user=caller(request))
        return summary_page(self, queries.for_summaries(games))


class MyNotices(WaitingView):
    has_etag = False

    @operation(
        "list_notices", "Read your notices after a seq", (200, NoticeList), parameters=[WaitQuery]
    )
    async def get(self, request: Request) -> Response:
        """With `wait`, it answers as soon as there is one. They are kept for 7 days."""
        query, user_id = WaitQuery.read(request), caller(request).pk

        def read() -> NoticeList:
            latest = notices.latest_seq(user_id)
            events = notices.between(user_id, query["after"], latest, query["limit"])
            return {"events": events, "seq": latest}

        with following(user_id) as feed:
            await _deliver_to(user_id)
            page = await threads.requests.run(read)
            if not page["events"] and query["wait"] > 0:
                after = max(query["after"], page["seq"])
                with limits.stream_slot(user_id, address_of(request)):
                    await players.hub.long_poll(feed, after, query["wait"])
                if feed.seq > after:
                    page = await threads.requests.run(read)
        return Response(page)


async def _deliver_to(user_id: int) -> None:
    """So that what has been answered already is in the list."""
    for tried in range(TRIES):
        if not await threads.requests.run(notices.any_unsent, user_id=user_id):
            return
        await asyncio.sleep(tried * PAUSE_SECONDS)
        await threads.requests.run(deliver)
