"""Importing a record."""

import hashlib
import zlib
from io import BytesIO

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games import limits, queries
from games.actions import importing
from games.api.access import GameAction, viewer
from games.history import reading
from games.history.from_record import RebuiltGame, rebuilt_games
from games.history.replay import Fault
from games.history.sample import sample_record
from games.models import ImportHolder
from games.problems import RecordDoesNotHold
from games.shapes.games import ImportedGame
from games.shapes.record import Record
from ligretto_site.api.schema import operation
from ligretto_site.api.throttles import ByAddress
from ligretto_site.api.views import View
from ligretto_site.core.addresses import address_of
from ligretto_site.core.offload import offload
from ligretto_site.core.problems import Forbidden, NotFound, TooLarge, invalid

# For a request, once unpacked. `ligretto import` has no such limits.
LARGEST_MB, MOST_GAMES, MOST_EVENTS = 8, 50, 40_000
FOR_MORE = "For more, ask the operator to run `ligretto import`."


class ImportsByAddress(ByAddress):
    rate = limits.IMPORTS


class Imports(View):
    throttle_classes = [ImportsByAddress]

    def what_was_sent(self, request: Request, key: str) -> str:
        return hashlib.sha256(request.body).hexdigest()

    def prepare(self, request: Request) -> None:
        games = offload(_prepared, request.body)
        importing.check_not_deleted([each.game.id for each in games])
        limits.IMPORTED_EVENTS.take(address_of(request), sum(each.game.seq for each in games))
        self.game_ids = [importing.store(each, caller(request).pk) for each in games]

    @operation(
        "import_record",
        "Import a record",
        (201, ImportedGame),
        body=Record,
        example=sample_record(),
        problems=[Forbidden, RecordDoesNotHold],
    )
    def post(self, request: Request) -> Response:
        """In UTF-8 or UTF-16, gzipped or not, or several as NDJSON. It is verified first.

        The same record again gives the same game, which is in no list, rating or statistic.
        """
        first, *others = self.game_ids
        game = queries.game_for(*queries.look_at(first, viewer(request)))
        imported: ImportedGame = {**game, "others": others}
        return Response(imported, 201, headers={"Location": f"/api/v1/games/{first}"})


class OneImport(GameAction):
    @operation("delete_import", "Let an import go", (204, None))
    def delete(self, request: Request, game_id: str) -> Response:
        """It is deleted once nobody who imported it holds it."""
        if not importing.let_go(ImportHolder.objects.filter(game=game_id, user=caller(request))):
            raise NotFound("You hold no such import.")
        return Response(status=204)


def _prepared(body: bytes) -> list[importing.Import]:
    lazy = map(importing.prepare, _read(body))
    return [each._replace(batches=list(each.batches)) for each in lazy]


def _read(body: bytes) -> list[RebuiltGame]:
    games: list[RebuiltGame] = []
    try:
        for rebuilt in rebuilt_games(BytesIO(_unpacked(body))):
            games.append(rebuilt)
            if len(games) > MOST_GAMES or sum(each.size for each in games) > MOST_EVENTS:
                most = f"{MOST_GAMES} games and {MOST_EVENTS:,} events"
                raise TooLarge(f"Send at most {most} at a time. {FOR_MORE}")
    except reading.Unreadable as fault:
        raise invalid("body", f"This file cannot be read: {fault}.", "unreadable") from None
    except Fault as fault:
        raise RecordDoesNotHold(f"This record does not hold: {fault}.") from None
    return games


def _unpacked(body: bytes) -> bytes:
    try:
        plain = reading.unpacked(BytesIO(body)).read(LARGEST_MB * 2**20 + 1)
    except (OSError, EOFError, zlib.error):
        raise reading.Unreadable("it is cut short or damaged") from None
    if len(plain) > LARGEST_MB * 2**20:
        raise TooLarge(f"Send at most {LARGEST_MB} MB, once unpacked. {FOR_MORE}")
    if plain.startswith(reading.GZIP):
        raise reading.Unreadable("it is gzipped twice")
    return plain
