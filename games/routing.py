from django.urls import re_path

from games.stream.boards import SiteStream
from games.stream.consumer import GameStream
from games.stream.lobby import LobbyStream
from games.stream.player import PlayerStream

websocket_urlpatterns = [
    re_path(r"^api/v1/games/(?P<game_id>[A-Za-z0-9]{1,100})/stream/?$", GameStream.as_asgi()),
    re_path(r"^api/v1/me/stream/?$", PlayerStream.as_asgi()),
    re_path(r"^api/v1/lobby/stream/?$", LobbyStream.as_asgi()),
    re_path(r"^api/v1/site/stream/?$", SiteStream.as_asgi()),
]
