"""A tournament's page, with its preview."""

from django.urls import re_path

from games.queries import Viewer
from games.tournaments import queries
from games.tournaments.access import visible
from ligretto_site.core.pages import Preview, with_preview


@with_preview
def tournament(tournament_id: str) -> Preview:
    shown = visible(tournament_id, Viewer())
    stage = {
        "open": "Enter now.",
        "playing": f"Heat {shown.heat} is on.",
        "finished": "See who won.",
    }
    players = queries.players_in(shown).count()
    facts = f"A Ligretto tournament. Players: {players}. Heats: {shown.heat_count}."
    return Preview(shown.name or "A tournament", f"{facts} {stage.get(shown.status, 'Cancelled.')}")


urlpatterns = [re_path(r"^tournaments/(?P<tournament_id>[^/\0]+)/?$", tournament)]
