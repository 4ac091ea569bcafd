"""The score sheet, reviews and records."""

from collections.abc import Iterator

import orjson
from django.db.models import Q, QuerySet
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.permissions import MayReadAboutTheSite, MayWatch
from games import limits, queries
from games.api.access import DatesQuery, InviteQuery, OfAGame, viewer
from games.history import export, signatures, tallies
from games.history.record import record_file
from games.history.tables import TABLES
from games.models import Game
from games.problems import RoundNotOver
from games.queries.public import round_json
from games.shapes import games as shapes
from games.shapes import record, review
from games.shapes.games import Status
from ligretto_site.api.caching import gzipped
from ligretto_site.api.inputs import Choice, Query
from ligretto_site.api.media import download, json_response
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.routes import CSV
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.addresses import address_of
from ligretto_site.core.offload import offload
from ligretto_site.core.problems import invalid
from ligretto_site.models import SigningKey

NDJSON = "application/x-ndjson"
# The same lines, for those who ask: client generators pass over a type that they don't know.
TEXT = "text/plain"


class TableQuery(Query):
    table = Choice(list(TABLES), required=False, help_text="Of a CSV. By default, `moves`.")


class FormatQuery(TableQuery):
    format = Choice(
        ["json", "ndjson", "csv"],
        required=False,
        help_text="A generated client gets CSV from this path with `.csv` added.",
    )

    @classmethod
    def table_of(cls, request: Request) -> str | None:
        """None if the records themselves are wanted."""
        query = cls.read(request)
        if query.get("format") == "csv":
            return str(query.get("table", "moves"))
        if "table" in query:
            raise invalid("table", "Send `format=csv` with it.")
        return None


class Rounds(OfAGame):
    @operation(
        "list_rounds",
        "Read the score sheet, oldest round first",
        (200, shapes.RoundPage),
        parameters=[PageQuery, InviteQuery],
    )
    def get(self, request: Request, game_id: str) -> HttpResponse:
        game = queries.visible_game(game_id, viewer(request))
        return self.page(game.rounds.order_by("number"), round_json)


class OneRound(OfAGame):
    @operation("get_round", "Read a round", (200, shapes.Round), parameters=[InviteQuery])
    def get(self, request: Request, game_id: str, round_number: int) -> Response:
        game = queries.visible_game(game_id, viewer(request))
        return Response(round_json(queries.round_of(game, round_number)))


class Record(OfAGame):
    @operation(
        "get_record",
        "Download the ended rounds, whole",
        (200, record.Record),
        parameters=[InviteQuery, FormatQuery],
        or_text=[CSV],
    )
    def get(self, request: Request, game_id: str) -> HttpResponse:
        """`ligretto verify` checks this file against the rules, and its signature."""
        game, seats = queries.visible_game_and_seats(game_id, viewer(request))
        if table := FormatQuery.table_of(request):
            content = TABLES[table].first_line + offload(export.lines_of, game, seats, table)
            return download(content, f"ligretto-{game.id}-{table}.csv", f"{CSV}; charset=utf-8")
        return download(offload(record_file, game, seats), f"ligretto-{game.id}.json")


class PublicKey(View):
    permission_classes = [MayReadAboutTheSite]

    @operation("get_signing_key", "Read the key that signs records", (200, record.SigningKey))
    def get(self, request: Request) -> Response:
        """Give it to `ligretto verify --key`, to know that a record comes from this site."""
        return Response(record.SigningKey(key=signatures.public_key(SigningKey.load())))


def _review(game_id: str, round_number: int) -> bytes:
    return orjson.dumps(tallies.review_of(game_id, round_number).as_json())


class RoundReview(OfAGame):
    @operation(
        "review_round",
        "Review an ended round",
        (200, review.RoundReview),
        parameters=[InviteQuery],
        problems=[RoundNotOver],
    )
    def get(self, request: Request, game_id: str, round_number: int) -> HttpResponse:
        """Each seat's reactions, the races, and the cards that fitted but were not played."""
        game = queries.visible_game(game_id, viewer(request))
        return json_response(offload(_review, game.id, round_number))


class GameReview(OfAGame):
    @operation(
        "review_game",
        "Review all ended rounds together",
        (200, review.GameReview),
        parameters=[InviteQuery],
    )
    def get(self, request: Request, game_id: str) -> Response:
        return Response(tallies.of_game(queries.visible_game(game_id, viewer(request)).id))


class Records(View):
    has_etag = False
    permission_classes = [MayWatch]

    @operation(
        "export_records",
        "Download a player's finished games, newest first",
        (200, record.Record),
        parameters=[DatesQuery, FormatQuery],
        media_type=NDJSON,
        or_text=[TEXT, CSV],
    )
    def get(self, request: Request, username: str) -> HttpResponseBase:
        """One record a line, streamed. Private games are there only for those who sat in them."""
        return records_response(request, Q(seats__user=queries.player_named(username)))


def records_response(request: Request, which: Q) -> HttpResponseBase:
    """Streams the records, or a table, of those finished games that the caller may see."""
    query, table = DatesQuery.read(request), FormatQuery.table_of(request)
    games = queries.visible_games(request.user.pk).filter(which, status=Status.FINISHED)
    lines = _lines(DatesQuery.narrow(games, query), table, address_of(request))
    next(lines)  # takes the slot now, while that can still be refused
    is_text = request.META.get("HTTP_ACCEPT") == TEXT
    response = StreamingHttpResponse(lines, f"{TEXT}; charset=utf-8" if is_text else NDJSON)
    if table:
        response["Content-Type"] = f"{CSV}; charset=utf-8"
        response["Content-Disposition"] = f'attachment; filename="ligretto-{table}.csv"'
    response["Vary"] = "Accept"
    response["X-Accel-Buffering"] = "no"  # or nginx would spool it all to disk
    return gzipped(request, response)


def _lines(games: QuerySet[Game], table: str | None, address: str) -> Iterator[bytes]:
    with limits.EXPORTS.hold(address):
        yield b""
        if table:
            yield TABLES[table].first_line
        for game, seats in export.newest_first(games):
            yield offload(export.lines_of, game, seats, table)
