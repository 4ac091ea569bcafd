"""Score sheets."""

from django.db.models import Q, QuerySet
from django.http import HttpResponse, HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.permissions import MayWatch
from games.api.access import InviteQuery, viewer
from games.api.events import NeedsUpgrade
from games.clubs import access as clubs
from games.clubs.problems import NotMember, SeasonOver
from games.problems import GameFull, GameNotOver, GameOver, NotEnoughPlayers, TooManyGames
from games.sheets import actions, bodies, players, queries, rounds, shapes
from games.sheets.access import visible, visible_to
from games.sheets.models import Player, Sheet
from games.sheets.problems import RoundIncomplete
from ligretto_site.api.inputs import Choice, Query, Text
from ligretto_site.api.media import download
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.routes import CSV
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.problems import Forbidden
from ligretto_site.core.spreadsheets import BYTE_ORDER_MARK, as_csv

SHEET, NEW_SHEET = (200, shapes.Sheet), (201, shapes.Sheet)
AS_WRITER = [Forbidden, SeasonOver]
WHILE_OPEN = [*AS_WRITER, GameOver]


class SheetQuery(Query):
    invite = Text(required=False, allow_blank=True, help_text="Its `invite`, or its `watch`.")


class SheetFormatQuery(SheetQuery):
    format = Choice(
        ["json", "csv"], default="json", help_text="A generated client gets CSV from `scores.csv`."
    )


class SheetsQuery(PageQuery):
    status = Choice(shapes.SheetStatus.values, required=False)


def _shown(request: Request, sheet: Sheet, status: int = 200) -> Response:
    [shown] = queries.sheets_json([sheet], viewer(request))
    headers = {"Location": f"/api/v1/sheets/{sheet.id}"} if status == 201 else None
    return Response(shown, status, headers=headers)


def _created(request: Request, club_id: str | None = None) -> Response:
    sent = bodies.NewSheet.read(request)
    made = actions.create(viewer(request), sent["players"], sent["name"], sent.get("goal"), club_id)
    return _shown(request, made, status=201)


class ListsSheets(View):
    long_page = 10  # each may have 600 scores to add up

    def listed(self, request: Request, sheets: QuerySet[Sheet]) -> HttpResponse:
        if status := SheetsQuery.read(request).get("status"):
            sheets = sheets.filter(ended_at__isnull=status == shapes.SheetStatus.OPEN)
        newest_first = sheets.select_related("club").order_by("-created_at")
        return self.page_at_once(newest_first, lambda it: queries.sheets_json(it, viewer(request)))


class Sheets(View):
    @operation("create_sheet", "Start a score sheet", NEW_SHEET, body=bodies.NewSheet)
    def post(self, request: Request) -> Response:
        """For a game with real cards. You are its keeper. It is private: share its `invite`."""
        return _created(request)


class MySheets(ListsSheets):
    @operation(
        "list_my_sheets",
        "List your sheets, newest first",
        (200, shapes.SheetPage),
        parameters=[SheetsQuery],
    )
    def get(self, request: Request) -> HttpResponse:
        """Those that you keep, and those of your clubs that you are on."""
        user_id = request.user.pk
        is_on = Q(pk__in=Player.objects.filter(user=user_id).values("sheet"))
        return self.listed(request, visible_to(user_id).filter(Q(keeper=user_id) | is_on))


class ClubSheets(ListsSheets):
    permission_classes = [MayWatch]
    queue_by = "club_id"

    @operation(
        "list_club_sheets",
        "List a club's sheets, newest first",
        (200, shapes.SheetPage),
        parameters=[SheetsQuery, InviteQuery],
    )
    def get(self, request: Request, club_id: str) -> HttpResponse:
        club = clubs.visible(club_id, viewer(request))
        return self.listed(request, visible_to(request.user.pk).filter(club=club))

    @operation(
        "create_club_sheet",
        "Start a score sheet in a club",
        NEW_SHEET,
        body=bodies.NewSheet,
        parameters=[InviteQuery],
        problems=[NotMember, TooManyGames],
    )
    def post(self, request: Request, club_id: str) -> Response:
        """Every member can read and write it. Its goal is by default that of the house rules."""
        return _created(request, club_id)


class OfASheet(View):
    permission_classes = [MayWatch]
    queue_by = "sheet_id"


class Scores(OfASheet):
    @operation("get_sheet", "Read a sheet", SHEET, parameters=[SheetFormatQuery], or_text=[CSV])
    def get(self, request: Request, sheet_id: str) -> HttpResponseBase:
        answer = _shown(request, visible(sheet_id, viewer(request))[0])
        if SheetFormatQuery.read(request)["format"] == "json":
            return answer
        content = BYTE_ORDER_MARK + as_csv(queries.csv_rows(answer.data))
        return download(content, f"sheet-{sheet_id}.csv", f"{CSV}; charset=utf-8")


class OneSheet(Scores):
    @operation(
        "change_sheet",
        "Change a sheet's name or goal",
        SHEET,
        body=bodies.SheetChanges,
        parameters=[SheetQuery],
        problems=WHILE_OPEN,
    )
    def patch(self, request: Request, sheet_id: str) -> Response:
        sent = bodies.SheetChanges.read(request)
        sheet = actions.change(sheet_id, viewer(request), sent.get("name"), sent.get("goal"))
        return _shown(request, sheet)

    @operation(
        "delete_sheet", "Delete a sheet", (204, None), parameters=[SheetQuery], problems=AS_WRITER
    )
    def delete(self, request: Request, sheet_id: str) -> Response:
        """For its keeper, or an organiser of its club. Its result leaves the club's table."""
        actions.delete(sheet_id, viewer(request))
        return Response(status=204)


class OneRound(OfASheet):
    @operation(
        "enter_scores",
        "Enter or correct scores",
        SHEET,
        body=bodies.NewScores,
        parameters=[SheetQuery],
        problems=[*WHILE_OPEN, RoundIncomplete, NotEnoughPlayers],
    )
    def patch(self, request: Request, sheet_id: str, round_number: int) -> Response:
        """For some players or all. The next round can begin once the last is complete."""
        scores = bodies.NewScores.read(request)["scores"]
        return _shown(request, rounds.enter(sheet_id, viewer(request), round_number, scores))

    @operation(
        "delete_sheet_round",
        "Delete the last round",
        SHEET,
        parameters=[SheetQuery],
        problems=WHILE_OPEN,
    )
    def delete(self, request: Request, sheet_id: str, round_number: int) -> Response:
        return _shown(request, rounds.take_back(sheet_id, viewer(request), round_number))


class Players(OfASheet):
    @operation(
        "add_sheet_player",
        "Add a latecomer",
        NEW_SHEET,
        body=bodies.NewSheetPlayer,
        parameters=[SheetQuery],
        problems=[*WHILE_OPEN, GameFull],
    )
    def post(self, request: Request, sheet_id: str) -> Response:
        """They start from 0 in the next round."""
        named = bodies.NewSheetPlayer.read(request)
        return _shown(request, players.add(sheet_id, viewer(request), named), status=201)


class OnePlayer(OfASheet):
    @operation(
        "change_sheet_player",
        "Rename a player, or say that they have left",
        SHEET,
        body=bodies.SheetPlayerChanges,
        parameters=[SheetQuery],
        problems=[*WHILE_OPEN, NotEnoughPlayers],
    )
    def patch(self, request: Request, sheet_id: str, player: int) -> Response:
        sent = bodies.SheetPlayerChanges.read(request)
        return _shown(request, players.change(sheet_id, viewer(request), player, **sent))


class Finish(OfASheet):
    @operation("finish_sheet", "Finish a sheet", SHEET, parameters=[SheetQuery], problems=AS_WRITER)
    def post(self, request: Request, sheet_id: str) -> Response:
        """Its complete rounds decide the `winners`. Meeting the goal finishes nothing by itself."""
        return _shown(request, actions.finish(sheet_id, viewer(request)))

    @operation(
        "reopen_sheet",
        "Open a sheet again",
        SHEET,
        parameters=[SheetQuery],
        problems=[*AS_WRITER, TooManyGames],
    )
    def delete(self, request: Request, sheet_id: str) -> Response:
        """Its result leaves the club's table until it is finished again."""
        return _shown(request, actions.reopen(sheet_id, viewer(request)))


class Again(OfASheet):
    @operation(
        "play_sheet_again",
        "Play again with the same people",
        NEW_SHEET,
        parameters=[SheetQuery],
        problems=[Forbidden, GameNotOver, NotEnoughPlayers, TooManyGames],
    )
    def post(self, request: Request, sheet_id: str) -> Response:
        """A new sheet, with the same keeper and `invite`. A repeat answers with that one."""
        return _shown(request, actions.play_again(sheet_id, viewer(request)), status=201)


class SheetNeedsUpgrade(NeedsUpgrade):
    advice = "This route is a WebSocket. Over plain HTTP, read the sheet."
