"""Reporting a player to staff."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.api.access import InviteQuery, viewer
from games.moderation import actions, limits, shapes
from games.stream.handshake import HIGHEST_SEQ
from ligretto_site.api.inputs import Body, Choice, Text, Whole
from ligretto_site.api.schema import operation
from ligretto_site.api.throttles import ByAddress
from ligretto_site.api.views import View
from ligretto_site.core.json import timestamp
from ligretto_site.core.problems import NotFound


class NewReport(Body):
    example = {"username": "bo", "reason": "name"}

    username = Text(
        max_length=100,
        required=False,
        help_text="It is not needed with `message`, or to report a game, club or sheet itself.",
    )
    reason = Choice(shapes.ReportReason.values)
    game = Text(max_length=100, required=False, allow_null=True, help_text="A game's id.")
    message = Whole(
        min_value=1,
        max_value=HIGHEST_SEQ,
        required=False,
        allow_null=True,
        help_text="The `seq` of a message that this player wrote in `game`.",
    )
    club = Text(max_length=100, required=False, help_text="A club's id.")
    sheet = Text(max_length=100, required=False, help_text="A score sheet's id.")
    text = Text(max_length=1000, allow_blank=True, default="", help_text="For staff to read.")


class ReportsByAddress(ByAddress):
    rate = limits.REPORTS_FROM_AN_ADDRESS


class Reports(View):
    throttle_classes = [ReportsByAddress]

    @operation(
        "report_player",
        "Report a player, a game, a club or a sheet to staff",
        (201, shapes.ReportReceipt),
        body=NewReport,
        parameters=[InviteQuery],
        problems=[NotFound],
    )
    def post(self, request: Request) -> Response:
        """A repeat of a report that is still open answers with that one."""
        sent = NewReport.read(request)
        report = actions.report(
            viewer(request),
            sent["reason"],
            username=sent.get("username"),
            club_id=sent.get("club"),
            sheet_id=sent.get("sheet"),
            game_id=sent.get("game"),
            message_seq=sent.get("message"),
            text=sent["text"],
        )
        receipt: shapes.ReportReceipt = {
            "id": report.pk,
            "username": report.username if "username" in sent or report.message_seq else None,
            "reason": shapes.ReportReason(report.reason),
            "created_at": timestamp(report.created_at),
        }
        return Response(receipt, status=201)
