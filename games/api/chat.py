"""Chat."""

from typing import Any

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from accounts.problems import Muted
from games import queries
from games.actions.chat import say
from games.api.access import GameAction, InviteQuery, viewer
from games.models import FLIPS, Event
from games.problems import NotSeated
from games.shapes.events import MessageEvent, MessagePage
from ligretto_site.api.inputs import Body, Text
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation


class NewMessage(Body):
    example = {"text": "Good luck!"}

    text = Text(max_length=500, trim_whitespace=False)

    def validate_text(self, text: str) -> str:
        if text.isspace():
            raise serializers.ValidationError("Send something other than spaces.", "blank")
        return text


class Messages(GameAction):
    @operation(
        "list_messages",
        "Read the chat, newest first",
        (200, MessagePage),
        parameters=[PageQuery, InviteQuery],
    )
    def get(self, request: Request, game_id: str) -> HttpResponse:
        """Once the game is over, all but its players get each as a hidden one."""
        access = queries.access_to(game_id, viewer(request))
        said = Event.objects.exclude(FLIPS).filter(
            game=game_id, type="message", seq__lte=access.seq
        )

        def as_json(page: list[Any]) -> list[Any]:
            return access.shown(queries.with_names(game_id, page))

        return self.page_at_once(said.order_by("-seq"), as_json)

    @operation(
        "send_message",
        "Say something to the table",
        (201, MessageEvent),
        body=NewMessage,
        problems=[NotSeated, Muted],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Whoever can see the game can read it until the game is over. Then only players can."""
        message = say(game_id, caller(request).pk, **NewMessage.read(request))
        return Response(message, status=201)
