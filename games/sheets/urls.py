from django.urls import re_path

from games.sheets import api, shapes
from ligretto_site.api.routes import csv_twin, routes
from ligretto_site.api.schema import shape
from ligretto_site.core.pages import Screen

ONE = "sheets/<name:sheet_id>"

urlpatterns = routes(
    {
        "sheets": api.Sheets,
        "me/sheets": api.MySheets,
        "clubs/<name:club_id>/sheets": api.ClubSheets,
        ONE: api.OneSheet,
        f"{ONE}/scores.csv": csv_twin(
            api.Scores, "get_sheet_csv", "Download a sheet's scores", api.SheetQuery
        ),
        f"{ONE}/rounds/<number:round_number>": api.OneRound,
        f"{ONE}/players": api.Players,
        f"{ONE}/players/<number:player>": api.OnePlayer,
        f"{ONE}/finish": api.Finish,
        f"{ONE}/again": api.Again,
        f"{ONE}/stream": api.SheetNeedsUpgrade,
    }
)
shape(shapes.SheetFrame)

page = Screen("sheet/sheet-page.js", "showSheet").view()
urlpatterns += [re_path(r"^sheets/(?P<sheet_id>[^/\0]+)/?$", page)]
