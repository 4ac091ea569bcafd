"""Chat."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games.actions.chat import say
from ligretto_site.api.inputs import Body, Text
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View


class NewMessage(Body):
    text = Text(max_length=500, trim_whitespace=False)

    def validate_text(self, text: str) -> str:
        if text.isspace():
            raise serializers.ValidationError("Send something other than spaces.")
        return text


class Messages(View):
    @operation(
        "send_message",
        "Say something to the table",
        (201, "MessageEvent"),
        body=NewMessage,
        problems="not_found not_seated",
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Whoever can see the game can read it."""
        message = say(game_id, caller(request).user_id, **NewMessage.read(request))
        return Response(message, status=201)
