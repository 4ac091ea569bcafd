"""Tournaments."""

from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseBase
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from accounts.api.permissions import MayWatch
from accounts.problems import Blocked
from games.api.access import InviteQuery, viewer
from games.api.events import NeedsUpgrade
from games.api.seats import Invitation, invite_sent
from games.api.standings import FormatQuery, standings_response
from games.clubs import access as clubs
from games.clubs.calendars import CALENDAR, calendar_response
from games.clubs.problems import NotMember
from games.clubs.shapes import ClubRole
from games.problems import (
    AlreadyStarted,
    BotsNotAllowed,
    GameFull,
    GameNotOver,
    GameOver,
    NotEnoughPlayers,
    NotOrganiser,
    NotSeated,
    Removed,
    TooManyGames,
)
from games.queries import Viewer
from games.tournaments import actions, heats, planning, queries, shapes
from games.tournaments.access import access_of, is_theirs, visible, visible_to
from games.tournaments.bodies import (
    NewClubTournament,
    NewTournament,
    TournamentChanges,
    by_the_house_rules,
)
from games.tournaments.models import Tournament
from games.tournaments.problems import HeatNotOver, OrganiserPlays
from ligretto_site.api.inputs import Choice, Flag
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.routes import CSV
from ligretto_site.api.schema import operation, shape
from ligretto_site.api.views import View
from ligretto_site.core.problems import Maintenance, NotFound

AS_ORGANISER = [NotOrganiser, GameOver]
AS_REFEREE = [*AS_ORGANISER, OrganiserPlays]
CSV_COLUMNS = ("rank", "username", "score", "points", "games")


class TournamentsQuery(PageQuery):
    repeatable = ("status",)

    status = Choice(
        shapes.TournamentStatus.values, required=False, help_text="Repeat it for any of several."
    )
    mine = Flag(default=False, help_text="Only those that you organise or have entered.")


def _answer(request: Request, tournament_id: str, status: int = 200) -> Response:
    """The tournament. Whoever has just acted on it is shown it, even if they have now left it."""
    tournament = visible(tournament_id, None)
    access = access_of(tournament, viewer(request))
    if request.method in SAFE_METHODS:
        access.check()
    shown = queries.worked_out(queries.tournament_json, tournament)
    return Response({**shown, **access.fields()}, status)


class Tournaments(View):
    permission_classes = [MayWatch]

    @operation(
        "list_tournaments",
        "List tournaments, newest first",
        (200, shapes.TournamentPage),
        parameters=[TournamentsQuery],
    )
    def get(self, request: Request) -> HttpResponse:
        return _listed(self, visible_to(request.user.pk))

    @operation(
        "create_tournament", "Create a tournament", (201, shapes.Tournament), body=NewTournament
    )
    def post(self, request: Request) -> Response:
        """You are its organiser, and need not play."""
        return _created(request, actions.create(caller(request), **NewTournament.read(request)))


class ClubTournaments(View):
    permission_classes = [MayWatch]

    @operation(
        "list_club_tournaments",
        "List a club's tournaments, newest first",
        (200, shapes.TournamentPage),
        parameters=[TournamentsQuery, InviteQuery],
    )
    def get(self, request: Request, club_id: str) -> HttpResponse:
        club = clubs.visible(club_id, viewer(request))
        return _listed(self, visible_to(request.user.pk).filter(club=club))

    @operation(
        "create_club_tournament",
        "Create a tournament in a club",
        (201, shapes.Tournament),
        body=NewClubTournament,
        parameters=[InviteQuery],
        problems=[NotMember],
    )
    def post(self, request: Request, club_id: str) -> Response:
        """`rules` are laid over the house rules. Members see and enter it with no invite."""
        sent = NewClubTournament.read(request)
        club = clubs.visible(club_id, viewer(request), ClubRole.MEMBER)
        sent = NewTournament().validate(by_the_house_rules(club, sent))
        return _created(request, actions.create(caller(request), **sent, club=club))


def _listed(view: View, tournaments: QuerySet[Tournament]) -> HttpResponse:
    query = TournamentsQuery.read(view.request)
    if query["mine"]:
        tournaments = tournaments.filter(is_theirs(view.request.user.pk))
    if statuses := query.get("status"):
        tournaments = tournaments.filter(status__in=statuses)
    return view.page_at_once(tournaments.order_by("-created_at"), queries.summaries_json)


def _created(request: Request, tournament_id: str) -> Response:
    response = _answer(request, tournament_id, status=201)
    response["Location"] = f"/api/v1/tournaments/{tournament_id}"
    return response


class OfATournament(View):
    """However many write to one tournament, they hold one thread between them."""

    permission_classes = [MayWatch]
    queue_by = "tournament_id"


class OneTournament(OfATournament):
    @operation(
        "get_tournament", "Read a tournament", (200, shapes.Tournament), parameters=[InviteQuery]
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        return _answer(request, tournament_id)

    @operation(
        "change_tournament",
        "Change its plan",
        (200, shapes.Tournament),
        body=TournamentChanges,
        problems=[*AS_REFEREE, AlreadyStarted],
    )
    def patch(self, request: Request, tournament_id: str) -> Response:
        """Once a heat has started, an organiser who plays cannot change `heats`."""
        planning.change(tournament_id, viewer(request), **TournamentChanges.read(request))
        return _answer(request, tournament_id)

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
        invite = invite_sent(request)
        actions.join(tournament_id, caller(request), invite)
        return _answer(request, tournament_id)


class Leave(View):
    @operation(
        "leave_tournament",
        "Leave a tournament",
        (200, shapes.Tournament),
        body=Invitation,
        problems=[NotSeated, GameOver],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        """You leave your table too. Your results stand, and you may enter again."""
        invite = invite_sent(request)
        actions.leave(tournament_id, Viewer(request.user.pk, invite))
        return _answer(request, tournament_id)


class OnePlayer(OfATournament):
    @operation("remove_entrant", "Remove a player", (200, shapes.Tournament), problems=AS_REFEREE)
    def delete(self, request: Request, tournament_id: str, username: str) -> Response:
        """For good, even after the end. They rank last, and lose their seat at a table."""
        actions.remove(tournament_id, viewer(request), username)
        return _answer(request, tournament_id)


class Heats(View):
    """It is not in the tournament's queue, where others would time out while a heat is planned."""

    def prepare(self, request: Request) -> None:
        self.planned = heats.plan(self.kwargs["tournament_id"], viewer(request))

    @operation(
        "start_heat",
        "Start the next heat",
        (201, shapes.Tournament),
        problems=[Maintenance, *AS_ORGANISER, HeatNotOver, NotEnoughPlayers, TooManyGames],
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
        actions.finish(tournament_id, viewer(request))
        return _answer(request, tournament_id)


class Again(OfATournament):
    @operation(
        "run_tournament_again",
        "Run it again",
        (201, shapes.Tournament),
        problems=[NotOrganiser, NotMember, GameNotOver],
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        """A new tournament with the same settings, no players and no start.

        Until that one is over, a repeat answers with it.
        """
        return _created(request, actions.run_again(tournament_id, caller(request), viewer(request)))


class TournamentCalendar(OfATournament):
    has_etag = False

    @operation(
        "get_tournament_calendar",
        "Download its start, for a calendar",
        (200, str),
        parameters=[InviteQuery],
        media_type=CALENDAR,
    )
    def get(self, request: Request, tournament_id: str) -> HttpResponse:
        shown = visible(tournament_id, viewer(request))
        if shown.starts_at is None:
            raise NotFound("This tournament has no start. Its organiser can set `starts_at`.")
        return calendar_response(request, f"/tournaments/{shown.id}", shown.name, shown.starts_at)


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
        parameters=[InviteQuery, FormatQuery],
        or_text=[CSV],
    )
    def get(self, request: Request, tournament_id: str) -> HttpResponseBase:
        """Over the games that have ended."""
        tournament = visible(tournament_id, viewer(request))
        results = queries.worked_out(queries.standings_json, tournament)
        return standings_response(request, results, CSV_COLUMNS, tournament_id)


class TournamentNeedsUpgrade(NeedsUpgrade):
    advice = "This route is a WebSocket. Over plain HTTP, read the tournament and its standings."


shape(shapes.TournamentFrame)
