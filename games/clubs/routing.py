from django.urls import re_path

from games.clubs.stream import ClubStream

websocket_urlpatterns = [
    re_path(r"^api/v1/clubs/(?P<club_id>[A-Za-z0-9]{1,100})/stream/?$", ClubStream.as_asgi())
]
