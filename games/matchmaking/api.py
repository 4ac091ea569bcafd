"""Seeking a game."""

import asyncio
from contextlib import suppress

from django.db import transaction
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games.engine.rules import FEWEST_PLAYERS, PRESETS
from games.matchmaking import actions, matchmaker, shapes
from games.matchmaking.models import Seek
from games.matchmaking.shapes import SeekStatus
from games.stream.player import following, players
from ligretto_site.api.inputs import Body, Choice, Query, Switch, Whole
from ligretto_site.api.schema import operation
from ligretto_site.api.short_path import WaitingView
from ligretto_site.api.views import View
from ligretto_site.core import limits, threads
from ligretto_site.core.addresses import address_of
from ligretto_site.core.problems import Maintenance

MOST_PLAYERS = 6


class NewSeek(Body):
    example = {"preset": "online", "bots_after": 20}

    preset = Choice(list(PRESETS), default="tabletop")
    players = Whole(min_value=FEWEST_PLAYERS, max_value=MOST_PLAYERS, default=FEWEST_PLAYERS)
    rated = Switch(required=False, help_text="By default, true for an account.")
    bots_after = Whole(
        min_value=0,
        max_value=3600,
        required=False,
        allow_null=True,
        help_text="Seconds after which built-in bots fill the table. By default, never.",
    )


class SeekQuery(Query):
    wait = serializers.FloatField(
        min_value=0, max_value=30, default=0, help_text="Seconds to wait while it is `waiting`."
    )


def seek_json(seek: Seek, near_match: bool = False) -> shapes.Seek:
    return {
        "id": seek.id,
        "status": SeekStatus(seek.status),
        "game": seek.game_id,
        "preset": seek.preset,
        "players": seek.players,
        "rated": seek.rated,
        "near_match": near_match,
    }


class Seeks(View):
    @operation("seek", "Seek a game", (201, shapes.Seek), body=NewSeek, problems=[Maintenance])
    def post(self, request: Request) -> Response:
        """It replaces your earlier one, and expires after 30 s with no poll and no `/me/stream`."""
        seek = actions.seek(caller(request), **NewSeek.read(request))
        transaction.on_commit(matchmaker.job.nudge)
        shown = seek_json(seek, actions.has_near_match(seek))
        return Response(shown, 201, headers={"Location": f"/api/v1/seeks/{seek.id}"})


class OneSeek(WaitingView):
    @operation("get_seek", "Read your seek", (200, shapes.Seek), parameters=[SeekQuery])
    async def get(self, request: Request, seek_id: str) -> Response:
        """With `wait`, it answers as soon as the seek is matched."""
        wait, user_id = SeekQuery.read(request)["wait"], caller(request).pk
        with (
            following(user_id) as feed,
            matchmaker.waking_when_settled(seek_id, feed),
            limits.stream_slot(user_id, address_of(request)),
        ):
            seek = await threads.requests.run(actions.seek_of, user_id, seek_id)
            with suppress(TimeoutError):
                async with asyncio.timeout(wait if wait > 0 else 0):
                    while seek.status == SeekStatus.WAITING and not players.hub.is_stopping:
                        await feed.woken()
                        seek = await threads.requests.run(actions.seek_of, user_id, seek_id)
        is_waiting = seek.status == SeekStatus.WAITING
        near_match = is_waiting and await threads.requests.run(actions.has_near_match, seek)
        return Response(seek_json(seek, near_match))

    @operation("cancel_seek", "Cancel your seek", (200, shapes.Seek))
    def delete(self, request: Request, seek_id: str) -> Response:
        """If the answer is `matched`, it was too late: you have a seat in that game."""
        return Response(seek_json(actions.cancel(caller(request).pk, seek_id)))
