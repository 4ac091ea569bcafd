from django.urls import re_path

from games.sheets.stream import SheetStream

websocket_urlpatterns = [
    re_path(r"^api/v1/sheets/(?P<sheet_id>[A-Za-z0-9]{1,100})/stream/?$", SheetStream.as_asgi())
]
