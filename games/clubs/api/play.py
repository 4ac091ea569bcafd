"""A club's games, seasons and standings."""

from django.db.models import Q
from django.http import HttpResponse, HttpResponseBase
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from games.actions import lobby
from games.api import history
from games.api.access import DatesQuery, InviteQuery, new_game_response, viewer
from games.api.filters import OwnGameFilters
from games.api.games import NewGame
from games.api.standings import FormatQuery, standings_response
from games.clubs import actions, queries, shapes, table
from games.clubs.access import visible
from games.clubs.api.clubs import AS_ORGANISER, OfAClub, PlayInAClub
from games.clubs.problems import NotMember, SeasonOver
from games.engine.rules import PRESETS
from games.problems import DealMismatch, GameFull, GameNotOver, NotEnoughPlayers, TooManyGames
from games.queries import newest_first, visible_games
from games.shapes.games import Game, GamePage, GameSummary, Visibility
from games.shapes.record import Record
from ligretto_site.api.inputs import Body, Choice, Line, Switch
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.routes import CSV
from ligretto_site.api.schema import operation
from ligretto_site.core.json import Json
from ligretto_site.core.problems import Maintenance

CSV_COLUMNS = ("rank", "username", "score", "points", "games", "wins")


class NewClubGame(NewGame):
    visibility = Choice(Visibility.values, default=Visibility.PRIVATE.value)
    preset = Choice(list(PRESETS), required=False, help_text="It replaces the house rules.")

    def validate(self, attrs: Json) -> Json:
        """The view lays it over the house rules first."""
        return attrs


class NewSeason(Body):
    example = {"name": "Spring"}

    name = Line(max_length=100, allow_blank=True, default="")


class SeasonQuery(InviteQuery):
    season = serializers.RegexField(
        r"^([0-9]{1,9}|all)$",
        required=False,
        error_messages={"invalid": "Send a season's number, or `all`."},
        help_text="A number, or `all`. By default, the present one.",
    )
    cards = Choice(
        ["real", "online"],
        required=False,
        help_text="Only score sheets, or only games played here. By default, both.",
    )


class Games(PlayInAClub):
    @operation(
        "list_club_games",
        "List a club's games, newest first",
        (200, GamePage),
        parameters=[PageQuery, InviteQuery, OwnGameFilters.as_query()],
    )
    def get(self, request: Request, club_id: str) -> HttpResponse:
        club = visible(club_id, viewer(request))
        games = queries.with_results(visible_games(request.user.pk).filter(club=club))
        games = newest_first(OwnGameFilters.narrow(request, games))
        return self.page(games, lambda game: queries.game_json(game, request.user.pk))

    @operation(
        "create_club_game",
        "Open a game in a club",
        (201, Game),
        body=NewClubGame,
        parameters=[InviteQuery],
        problems=[Maintenance, NotMember, TooManyGames, GameFull, NotEnoughPlayers, DealMismatch],
    )
    def post(self, request: Request, club_id: str) -> Response:
        """`rules` are laid over the house rules. Members see and join it with no invite."""
        sent = NewClubGame.read(request)
        club = visible(club_id, viewer(request), shapes.ClubRole.MEMBER)
        if "preset" not in sent:
            sent |= {"preset": club.preset, "rules": club.options | sent.get("rules", {})}
        game_id = lobby.create_game(caller(request).pk, **NewGame().validate(sent), club_id=club_id)
        return new_game_response(request, game_id)


class Strike(Body):
    example = {"counts": False}

    counts = Switch(help_text="False strikes it from the table, and true puts it back.")


class OneGame(OfAClub):
    @operation(
        "strike_club_game",
        "Strike a game from the table, or put it back",
        (200, GameSummary),
        body=Strike,
        problems=[*AS_ORGANISER, GameNotOver, SeasonOver],
    )
    def patch(self, request: Request, club_id: str, game_id: str) -> Response:
        """Until its season ends. The members are told."""
        table.strike(club_id, viewer(request), game_id, **Strike.read(request))
        game = queries.with_results(visible_games(request.user.pk)).get(pk=game_id)
        return Response(queries.game_json(game, request.user.pk))


class Records(PlayInAClub):
    has_etag = False

    @operation(
        "export_club_records",
        "Download a club's finished games, newest first",
        (200, Record),
        parameters=[DatesQuery, history.FormatQuery, InviteQuery],
        media_type=history.NDJSON,
        or_text=[history.TEXT, CSV],
    )
    def get(self, request: Request, club_id: str) -> HttpResponseBase:
        """One record a line, streamed. A score sheet has no record."""
        return history.records_response(request, Q(club=visible(club_id, viewer(request))))


class Seasons(OfAClub):
    @operation(
        "list_seasons",
        "List a club's seasons, newest first",
        (200, shapes.SeasonPage),
        parameters=[PageQuery, InviteQuery],
    )
    def get(self, request: Request, club_id: str) -> HttpResponse:
        seasons = visible(club_id, viewer(request)).seasons.order_by("-number")
        return self.page(seasons, queries.season_json)

    @operation(
        "begin_season",
        "Begin a new season",
        (201, shapes.Season),
        body=NewSeason,
        problems=AS_ORGANISER,
    )
    def post(self, request: Request, club_id: str) -> Response:
        """It ends the one before."""
        season = actions.begin_season(club_id, viewer(request), **NewSeason.read(request))
        return Response(queries.season_json(season), status=201)


class Standings(PlayInAClub):
    @operation(
        "get_club_standings",
        "Read a club's standings",
        (200, shapes.ClubStandings),
        parameters=[SeasonQuery, FormatQuery],
        or_text=[CSV],
    )
    def get(self, request: Request, club_id: str) -> HttpResponseBase:
        """Over the games that finished in the season. Those who were members then count."""
        club = visible(club_id, viewer(request))
        query = SeasonQuery.read(request)
        asked = query.get("season")
        season = None if asked == "all" else queries.season_of(club, asked and int(asked))
        results = table.standings_json(club, season, query.get("cards"))
        return standings_response(request, results, CSV_COLUMNS, club_id)
