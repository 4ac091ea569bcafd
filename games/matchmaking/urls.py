from games.matchmaking.api import OneSeek, Seeks
from ligretto_site.api.routes import routes

urlpatterns = routes({"seeks": Seeks, "seeks/<name:seek_id>": OneSeek})
