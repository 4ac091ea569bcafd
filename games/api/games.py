"""Creating, listing and reading games."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import usernames
from accounts.api.authentication import caller, viewer_id
from games import queries
from games.actions import lobby
from games.api.access import InviteQuery, game_response, viewer
from games.engine.cards import Deck, parse_deck
from games.engine.errors import Malformed
from games.engine.rules import FEWEST_PLAYERS, MOST_ROUNDS, PRESETS, parse_rules
from games.history.rewind import game_at
from games.models import Game, Status, Visibility
from games.public import game_json, summary_json
from ligretto_site.api.inputs import Body, Choice, Moment, Text
from ligretto_site.api.json import Json
from ligretto_site.api.paging import PageQuery, page
from ligretto_site.api.schema import operation, shape
from ligretto_site.api.views import View
from ligretto_site.problems import invalid


@extend_schema_field(shape("RuleOptions"))
class Options(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict):
            raise serializers.ValidationError('Send an object, such as {"hand_step": 1}.')
        return data


@extend_schema_field(shape("Deals"))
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
    name = Text(max_length=100, allow_blank=True, default="")
    visibility = Choice(Visibility.values, default=Visibility.PUBLIC.value)
    preset = Choice(list(PRESETS), default="tabletop")
    rules = Options(required=False)
    deals = Deals(required=False)

    def validate(self, attrs: Json) -> Json:
        try:
            rules = parse_rules(attrs.get("rules", {}), attrs.pop("preset"))
        except Malformed as error:
            raise invalid("rules", str(error)) from None
        deals = attrs.get("deals")
        if deals and not FEWEST_PLAYERS <= len(deals[0]) <= rules.max_players:
            raise invalid("deals", f"Give each round from 2 to {rules.max_players} decks.")
        return {**attrs, "rules": rules}


class GamesQuery(PageQuery):
    status = Choice(Status.values, required=False)
    player = serializers.CharField(required=False, max_length=100, help_text="A username.")
    since = Moment(required=False, help_text="Created at or after this date or time.")
    before = Moment(required=False, help_text="Created before this date or time.")


class GameQuery(InviteQuery):
    at = serializers.IntegerField(
        min_value=1, required=False, help_text="The game as it stood after the event with this seq."
    )


class Games(View):
    @operation("list_games", "List games, newest first", (200, "GamePage"), parameters=[GamesQuery])
    def get(self, request: Request) -> Response:
        query = GamesQuery.read(request)
        games = queries.visible_games(viewer_id(request))
        if "status" in query:
            games = games.filter(status=query["status"])
        if "player" in query:
            games = games.filter(seats__user__folded_username=usernames.folded(query["player"]))
        if "since" in query:
            games = games.filter(created_at__gte=query["since"])
        if "before" in query:
            games = games.filter(created_at__lt=query["before"])

        def as_json(game: Game) -> Json:
            return summary_json(game, list(game.seats.all()), viewer_id(request))

        return page(request, games, ("-created_at",), as_json)

    @operation("create_game", "Create a game", (201, "Game"), body=NewGame)
    def post(self, request: Request) -> Response:
        """The creator takes seat 0, and is the host."""
        game_id = lobby.create_game(caller(request).user_id, **NewGame.read(request))
        response = game_response(request, game_id, status=201)
        response["Location"] = f"/api/v1/games/{game_id}"
        return response


class OneGame(View):
    @operation(
        "get_game", "Read a game", (200, "Game"), parameters=[GameQuery], problems="not_found"
    )
    def get(self, request: Request, game_id: str) -> Response:
        game, seats = queries.visible_game_and_seats(game_id, viewer(request))
        at = GameQuery.read(request).get("at")
        if at is None:
            return Response(game_json(game, seats, viewer_id(request)))
        if at > game.seq:
            raise invalid("at", f"Send a seq from 1 to {game.seq}, which is this game's latest.")
        return Response(game_at(game, seats, viewer_id(request), at))
