from django.urls import re_path

from games.api.access import DatesQuery, InviteQuery
from games.api.events import NeedsUpgrade
from games.api.history import TableQuery
from games.clubs.api import clubs, evenings, members, play
from games.shapes.notices import ClubChangedFrame
from ligretto_site.api.routes import csv_twin, routes
from ligretto_site.api.schema import shape
from ligretto_site.core.pages import Screen


class ClubNeedsUpgrade(NeedsUpgrade):
    advice = "This route is a WebSocket. Over plain HTTP, read the club's games."


ONE = "clubs/<name:club_id>"
urlpatterns = routes(
    {
        "clubs": clubs.Clubs,
        "me/clubs": clubs.MyClubs,
        ONE: clubs.OneClub,
        f"{ONE}/invite": clubs.NewInvite,
        f"{ONE}/calendar.ics": evenings.ClubCalendar,
        f"{ONE}/join": members.Join,
        f"{ONE}/leave": members.Leave,
        f"{ONE}/members": members.Members,
        f"{ONE}/members/<name:username>": members.OneMember,
        f"{ONE}/games": play.Games,
        f"{ONE}/games/<name:game_id>": play.OneGame,
        f"{ONE}/records": play.Records,
        f"{ONE}/records.csv": csv_twin(
            play.Records,
            "export_club_records_csv",
            "Download a table of a club's games",
            *(TableQuery, DatesQuery, InviteQuery),
        ),
        f"{ONE}/seasons": play.Seasons,
        f"{ONE}/standings": play.Standings,
        f"{ONE}/standings.csv": csv_twin(
            play.Standings, "get_club_standings_csv", "Download the standings", play.SeasonQuery
        ),
        f"{ONE}/stream": ClubNeedsUpgrade,
    }
)
shape(ClubChangedFrame)

page = Screen("club/club-page.js", "showClub").view()
urlpatterns += [re_path(r"^clubs/(?P<club_id>[^/\0]+)/?$", page)]
