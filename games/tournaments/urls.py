"""Tournaments' routes, and their page."""

from django.urls import re_path

from games.api.access import InviteQuery
from games.queries import Viewer
from games.tournaments import api, queries
from games.tournaments.access import visible
from ligretto_site.api.routes import csv_twin, routes
from ligretto_site.core.languages import t
from ligretto_site.core.pages import Preview, Screen


def preview(tournament_id: str) -> Preview:
    shown = visible(tournament_id, Viewer())
    stage = {
        "open": t("Enter now."),
        "playing": t("Heat {number} is on.", number=shown.heat),
        "finished": t("See who won."),
        "cancelled": t("It was cancelled."),
    }
    facts = t(
        "A Ligretto tournament. Players: {players}. Heats: {heats}.",
        players=queries.players_in(shown).count(),
        heats=shown.heat_count,
    )
    return Preview(shown.name or t("A tournament"), f"{facts} {stage[shown.status]}")


ONE = "tournaments/<name:tournament_id>"

api_routes = routes(
    {
        "tournaments": api.Tournaments,
        "clubs/<name:club_id>/tournaments": api.ClubTournaments,
        f"{ONE}/stream": api.TournamentNeedsUpgrade,
        ONE: api.OneTournament,
        f"{ONE}/join": api.Join,
        f"{ONE}/leave": api.Leave,
        f"{ONE}/players/<name:username>": api.OnePlayer,
        f"{ONE}/heats": api.Heats,
        f"{ONE}/finish": api.Finish,
        f"{ONE}/again": api.Again,
        f"{ONE}/calendar.ics": api.TournamentCalendar,
        f"{ONE}/games/<name:game_id>": api.OneTable,
        f"{ONE}/standings": api.Standings,
        f"{ONE}/standings.csv": csv_twin(
            api.Standings, "get_standings_csv", "Download the standings", InviteQuery
        ),
    }
)
page = Screen("tournament/tournament-page.js", "showTournament").view(preview)
urlpatterns = [*api_routes, re_path(r"^tournaments/(?P<tournament_id>[^/\0]+)/?$", page)]
