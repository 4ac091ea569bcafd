from typing import Any

from channels.routing import URLRouter
from django.urls import re_path

from games.stream.consumer import GameStream
from ligretto_site.sockets import no_such_socket

_unknown: Any = no_such_socket

sockets = URLRouter(
    [
        re_path(r"^api/v1/games/(?P<game_id>[A-Za-z0-9]{1,100})/stream/?$", GameStream.as_asgi()),
        re_path(r"", _unknown),
    ]
)
