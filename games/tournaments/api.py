"""Tournaments."""

from django.http import HttpResponse, HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from accounts.api.permissions import MayWatch
from accounts.problems import Blocked
from games.api.access import InviteQuery, viewer
from games.api.games import Options, read_rules
from games.api.seats import Invitation
from games.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, PRESETS
from games.problems import (
    AlreadyStarted,
    BotsNotAllowed,
    GameFull,
    GameOver,
    NotEnoughPlayers,
    NotSeated,
    Removed,
)
from games.queries import Viewer
from games.shapes.games import Visibility
from games.tournaments import actions, heats, limits, queries, shapes
from games.tournaments.models import Tournament
from games.tournaments.problems import HeatNotOver, NotOrganiser, OrganiserPlays
from ligretto_site.api.caching import revalidated
from ligretto_site.api.inputs import Body, Choice, Flag, Text, Whole
from ligretto_site.api.media import download
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.routes import CSV, csv_twin, routes
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.json import Json
from ligretto_site.core.problems import NotFound, invalid
from ligretto_site.core.spreadsheets import BYTE_ORDER_MARK, as_csv

AS_ORGANISER = [NotFound, NotOrganiser, GameOver]
AS_REFEREE = [*AS_ORGANISER, OrganiserPlays]
CSV_COLUMNS = ("rank", "username", "score", "points", "games")


class NewTournament(Body):
    example = {"name": "Friday night", "preset": "online", "heats": 3}

    name = Text(max_length=100)
    preset = Choice(list(PRESETS), default="tabletop")
    rules = Options(required=False, help_text="Laid over the standard table of three rounds.")
    table_size = Whole(min_value=FEWEST_PLAYERS, max_value=MOST_PLAYERS, default=4)
    heats = Whole(min_value=1, max_value=limits.MOST_HEATS, default=3)
    visibility = Choice(Visibility.values, default=Visibility.PUBLIC.value)
    auto_start_seconds = Whole(
        min_value=0,
        max_value=86_400,
        required=False,
        allow_null=True,
        help_text="Each heat after the first starts this long after the last has ended.",
    )

    def validate(self, attrs: Json) -> Json:
        options = attrs.pop("rules", {})
        rules = read_rules(options, attrs["preset"])
        if "max_players" in options and rules.max_players < attrs["table_size"]:
            raise invalid("rules", "max_players: Leave it out, and set `table_size` instead.")
        chosen = {name: rules.as_json()[name] for name in options}
        return {"heat_count": attrs.pop("heats"), **attrs, "options": chosen}


class TournamentsQuery(PageQuery):
    repeatable = ("status",)

    status = Choice(
        shapes.TournamentStatus.values, required=False, help_text="Repeat it for any of several."
    )
    mine = Flag(default=False, help_text="Only those that you organise or have entered.")


class StandingsQuery(InviteQuery):
    format = Choice(
        ["json", "csv"],
        default="json",
        help_text="A generated client gets CSV from `standings.csv`.",
    )


def _visible(request: Request, tournament_id: str) -> Tournament:
    return queries.check_visible(queries.read(tournament_id), viewer(request))


def _answer(request: Request, tournament_id: str, status: int = 200) -> Response:
    """After an action that has already checked who may see it."""
    tournament = queries.read(tournament_id)
    assert tournament is not None
    return _shown(request, tournament, status)


def _shown(request: Request, tournament: Tournament, status: int = 200) -> Response:
    shown = queries.worked_out(queries.tournament_json, tournament, viewer(request))
    return Response(shown, status)


class Tournaments(View):
    permission_classes = [MayWatch]

    @operation(
        "list_tournaments",
        "List tournaments, newest first",
        (200, shapes.TournamentPage),
        parameters=[TournamentsQuery],
    )
    @revalidated
    def get(self, request: Request) -> HttpResponse:
        tournaments = queries.visible_to(request.user.pk).order_by("-created_at")
        query = TournamentsQuery.read(request)
        if query["mine"]:
            tournaments = tournaments.filter(queries.of_theirs(request.user.pk))
        if statuses := query.get("status"):
            tournaments = tournaments.filter(status__in=statuses)
        return self.page_at_once(tournaments, queries.summaries_json)

    @operation(
        "create_tournament", "Create a tournament", (201, shapes.Tournament), body=NewTournament
    )
    def post(self, request: Request) -> Response:
        """You are its organiser, and need not play."""
        tournament_id = actions.create(caller(request), **NewTournament.read(request))
        response = _answer(request, tournament_id, status=201)
        response["Location"] = f"/api/v1/tournaments/{tournament_id}"
        return response


class OfATournament(View):
    """However many write to one tournament, they hold one thread between them."""

    queue_by = "tournament_id"


class OneTournament(OfATournament):
    permission_classes = [MayWatch]

    @operation(
        "get_tournament",
        "Read a tournament",
        (200, shapes.Tournament),
        parameters=[InviteQuery],
        problems=[NotFound],
    )
    @revalidated
    def get(self, request: Request, tournament_id: str) -> Response:
        return _shown(request, _visible(request, tournament_id))

    @operation("cancel_tournament", "Cancel it", (200, shapes.Tournament), problems=AS_ORGANISER)
    def delete(self, request: Request, tournament_id: str) -> Response:
        """Its tables in play are cancelled too. An organiser who plays first leaves their own."""
        actions.cancel(tournament_id, viewer(request))
        return _answer(request, tournament_id)


class Join(View):
    @operation(
        "join_tournament",
        "Enter a tournament",
        (200, shapes.Tournament),
        body=Invitation,
        parameters=[InviteQuery],
        problems=[
            NotFound,
            Blocked,
            BotsNotAllowed,
            Removed,
            OrganiserPlays,
            GameFull,
            AlreadyStarted,
            GameOver,
        ],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        """A latecomer plays from the next heat. A private one needs its `invite`."""
        invite = Invitation.read(request).get("invite") or viewer(request).invite
        actions.join(tournament_id, caller(request), invite)
        return _answer(request, tournament_id)


class Leave(View):
    @operation(
        "leave_tournament",
        "Leave a tournament",
        (200, shapes.Tournament),
        body=Invitation,
        problems=[NotFound, NotSeated, GameOver],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        """You leave your table too. Your results stand, and you may enter again."""
        invite = Invitation.read(request).get("invite") or viewer(request).invite
        actions.leave(tournament_id, Viewer(request.user.pk, invite))
        return _answer(request, tournament_id)


class OnePlayer(OfATournament):
    @operation("remove_entrant", "Remove a player", (200, shapes.Tournament), problems=AS_REFEREE)
    def delete(self, request: Request, tournament_id: str, username: str) -> Response:
        """For good, even after the end. They rank last, and lose their seat at a table."""
        actions.remove(tournament_id, viewer(request), username)
        return _answer(request, tournament_id)


class Heats(OfATournament):
    def prepare(self, request: Request) -> None:
        Body.read(request)
        self.planned = heats.plan(self.kwargs["tournament_id"], viewer(request))

    @operation(
        "start_heat",
        "Start the next heat",
        (201, shapes.Tournament),
        problems=[*AS_ORGANISER, HeatNotOver, NotEnoughPlayers],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        """Everyone is seated, and every table counts down. It is made whole, or not at all."""
        heats.start(self.planned)
        return _answer(request, tournament_id, status=201)


class Finish(OfATournament):
    @operation(
        "finish_tournament",
        "Finish it early",
        (200, shapes.Tournament),
        problems=[*AS_REFEREE, HeatNotOver],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        """Between heats, with the standings as they are.

        An organiser who plays may do this only when fewer than two players remain.
        """
        Body.read(request)
        actions.finish(tournament_id, viewer(request))
        return _answer(request, tournament_id)


class OneTable(OfATournament):
    @operation(
        "end_table", "End a table that is stuck", (200, shapes.Tournament), problems=AS_REFEREE
    )
    def delete(self, request: Request, tournament_id: str, game_id: str) -> Response:
        """Its round is scored, and it counts as it stands, unless nobody has laid a card."""
        actions.end_table(tournament_id, viewer(request), game_id)
        return _answer(request, tournament_id)


class Standings(View):
    permission_classes = [MayWatch]

    @operation(
        "get_standings",
        "Read the standings",
        (200, shapes.TournamentStandings),
        parameters=[StandingsQuery],
        problems=[NotFound],
        or_text=[CSV],
    )
    @revalidated
    def get(self, request: Request, tournament_id: str) -> HttpResponseBase:
        """They are worked out afresh from the games that have ended."""
        results = queries.worked_out(queries.standings_json, _visible(request, tournament_id))
        if StandingsQuery.read(request)["format"] == "json":
            return Response(shapes.TournamentStandings(results=results))
        rows = ([each.get(column) for column in CSV_COLUMNS] for each in results)
        content = BYTE_ORDER_MARK + as_csv([CSV_COLUMNS, *rows])
        return download(content, f"standings-{tournament_id}.csv", "text/csv; charset=utf-8")


ONE = "tournaments/<name:tournament_id>"

urlpatterns = routes(
    {
        "tournaments": Tournaments,
        ONE: OneTournament,
        f"{ONE}/join": Join,
        f"{ONE}/leave": Leave,
        f"{ONE}/players/<name:username>": OnePlayer,
        f"{ONE}/heats": Heats,
        f"{ONE}/finish": Finish,
        f"{ONE}/games/<name:game_id>": OneTable,
        f"{ONE}/standings": Standings,
        f"{ONE}/standings.csv": csv_twin(
            Standings, "get_standings_csv", "Download the standings", InviteQuery
        ),
    }
)
