from django.urls import re_path

from games.tournaments.stream import TournamentStream

websocket_urlpatterns = [
    re_path(
        r"^api/v1/tournaments/(?P<tournament_id>[A-Za-z0-9]{1,100})/stream/?$",
        TournamentStream.as_asgi(),
    )
]
