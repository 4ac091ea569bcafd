"""Creating, listing and reading games."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from accounts.api.permissions import MayWatch
from games import queries
from games.actions import changing, lobby
from games.api.access import (
    GameAction,
    InviteQuery,
    game_response,
    new_game_response,
    summary_page,
    viewer,
)
from games.api.filters import GameFilters
from games.api.seats import AS_HOST
from games.bots.levels import LEVELS
from games.engine.cards import Deck, parse_deck
from games.engine.errors import Malformed
from games.engine.rules import (
    FEWEST_PLAYERS,
    MOST_PAUSES,
    MOST_PLAYERS,
    MOST_ROUNDS,
    PRESETS,
    Rules,
    parse_rules,
)
from games.history.rewind import game_at
from games.problems import DealMismatch, GameFull, NotEnoughPlayers
from games.queries.presence import open_lobbies
from games.shapes import games as shapes
from games.shapes import options
from games.shapes.games import Visibility
from ligretto_site.api.inputs import Body, Choice, Flag, Line, Switch, Whole
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation, shape
from ligretto_site.api.views import View
from ligretto_site.core.json import Json
from ligretto_site.core.offload import offload
from ligretto_site.core.problems import Maintenance, invalid


@extend_schema_field(shape(options.RuleOptions))
class Options(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict):
            raise serializers.ValidationError('Send an object, such as {"hand_step": 1}.')
        return data


def read_rules(options: Json, preset: str) -> Rules:
    try:
        return parse_rules(options, preset)
    except Malformed as error:
        raise invalid("rules", str(error)) from None


@extend_schema_field(shape(options.Deals))
class Deals(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, list) or not all(isinstance(decks, list) for decks in data):
            raise serializers.ValidationError("Send a list of rounds, each a list of decks.")
        if len(data) > MOST_ROUNDS:
            raise serializers.ValidationError(f"Send at most {MOST_ROUNDS} rounds.")
        if len({len(decks) for decks in data}) > 1:
            raise serializers.ValidationError("Give every round the same number of decks.")
        return [self._decks(number, decks) for number, decks in enumerate(data, start=1)]

    def _decks(self, number: int, decks: list[object]) -> list[Deck]:
        try:
            return [
                parse_deck(f"Round {number}, seat {seat}", deck) for seat, deck in enumerate(decks)
            ]
        except Malformed as error:
            raise serializers.ValidationError(str(error)) from None


class NewGame(Body):
    example = {"name": "Friday night", "preset": "online", "rules": {"goal": {"rounds": 3}}}

    name = Line(max_length=100, allow_blank=True, default="")
    visibility = Choice(Visibility.values, default=Visibility.PUBLIC.value)
    preset = Choice(list(PRESETS), default="tabletop")
    rules = Options(required=False)
    deals = Deals(required=False)
    rated = Switch(default=True, help_text="False for a casual game.")
    pauses = Whole(
        min_value=0, max_value=MOST_PAUSES, default=0, help_text="How often each seat may pause."
    )
    bots = serializers.ListField(
        child=Choice(list(LEVELS)),
        max_length=MOST_PLAYERS,
        required=False,
        help_text="Levels to seat.",
    )
    start = Switch(default=False, help_text="With `bots`: start at once.")

    def validate(self, attrs: Json) -> Json:
        rules = read_rules(attrs.get("rules", {}), attrs["preset"])
        deals = attrs.get("deals")
        if deals and not FEWEST_PLAYERS <= len(deals[0]) <= rules.max_players:
            raise invalid("deals", f"Give each round from 2 to {rules.max_players} decks.")
        return {**attrs, "rules": rules}


class LobbyChanges(Body):
    example = {"rules": {"goal": {"rounds": 3}}}

    name = Line(max_length=100, allow_blank=True, required=False)
    preset = Choice(list(PRESETS), required=False)
    rules = Options(required=False, help_text="Laid over `preset`, or else the present options.")
    pauses = Whole(min_value=0, max_value=MOST_PAUSES, required=False)
    rated = Switch(required=False, help_text="Only false.")

    def validate_rated(self, rated: bool) -> bool:
        if rated:
            raise serializers.ValidationError("A game can be made casual, but not rated again.")
        return rated


class GamesQuery(PageQuery):
    open = Flag(default=False, help_text="Only lobbies with a free seat and somebody present.")


class GameQuery(InviteQuery):
    at = serializers.IntegerField(
        min_value=1, required=False, help_text="The game as it stood after the event with this seq."
    )


class Games(View):
    permission_classes = [MayWatch]

    @operation(
        "list_games",
        "List games, newest first",
        (200, shapes.GamePage),
        parameters=[GamesQuery, GameFilters.as_query()],
    )
    def get(self, request: Request) -> HttpResponse:
        query = GamesQuery.read(request)
        if "name" in request.query_params:
            raise invalid("name", "Search by name in /me/games, or in a club's games.")
        games = GameFilters.narrow(request, queries.visible_games(request.user.pk))
        if query["open"]:
            games = open_lobbies(games)
        return summary_page(self, games)

    @operation(
        "create_game",
        "Create a game",
        (201, shapes.Game),
        body=NewGame,
        problems=[Maintenance, GameFull, NotEnoughPlayers, DealMismatch],
    )
    def post(self, request: Request) -> Response:
        """The creator takes seat 0, and is the host. It is made whole, or not at all."""
        game_id = lobby.create_game(caller(request).pk, **NewGame.read(request))
        return new_game_response(request, game_id)


class OneGame(GameAction):
    @operation("get_game", "Read a game", (200, shapes.Game), parameters=[GameQuery])
    def get(self, request: Request, game_id: str) -> Response:
        game, seats, access = queries.look_at(game_id, viewer(request))
        at = GameQuery.read(request).get("at")
        if at is None:
            return Response(queries.game_for(game, seats, access))
        if at > game.seq:
            raise invalid("at", f"Send a seq from 1 to {game.seq}, which is this game's latest.")
        return Response(access.completed(offload(game_at, game, seats, access.user_id, at)))

    @operation(
        "change_game", "Change a lobby", (200, shapes.Game), body=LobbyChanges, problems=AS_HOST
    )
    def patch(self, request: Request, game_id: str) -> Response:
        """By the host, until the countdown."""
        changing.change_lobby(game_id, caller(request).pk, **LobbyChanges.read(request))
        return game_response(request, game_id)
