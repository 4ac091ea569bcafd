"""The archive's filters. Each has an index, so that it is quick when nothing matches too."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.expressions import RawSQL
from rest_framework import serializers

from accounts.models import User
from games import queries
from games.engine.rules import MOST_PLAYERS, PRESETS
from games.models import Game, RatedGame
from games.results.counting import VOIDED_GAMES
from games.shapes.games import Status, Visibility
from ligretto_site.api.filters import By, Filters
from ligretto_site.api.inputs import Choice, Flag, Moment
from ligretto_site.core.search import holds

Games = QuerySet[Game]


def _text(help_text: str) -> serializers.CharField:
    return serializers.CharField(required=False, max_length=100, help_text=help_text)


def _with_player(games: Games, username: str, **seat: Any) -> Games:
    user = User.objects.find(username)
    return queries.with_seat(games, user=user.pk, **seat) if user else games.none()


class GameFilters(Filters):
    # Those on seats come first, since they decide which index gives the dates.
    winner = By(_text("A username: the games that they won."), method="won_by")
    loser = By(_text("A username: the finished games that they did not win."), method="lost_by")
    player = By(_text("A username. Repeat it for games with them all."), True, method="played_by")
    status = By(
        Choice(Status.values, required=False, help_text="Repeat it for any of several."),
        repeats=True,
        method="among",
    )
    since = By(
        Moment(required=False, help_text="Created at or after this date or time."), method="dated"
    )
    before = By(
        Moment(required=False, help_text="Created before this date or time."), method="dated"
    )
    preset = By(Choice(list(PRESETS), required=False), method="among")
    visibility = By(Choice(Visibility.values, required=False), method="seen_as")
    rated = By(
        Flag(required=False, help_text="Whether it has changed a rating."), method="rated_or_not"
    )
    seats = By(
        serializers.IntegerField(min_value=0, max_value=MOST_PLAYERS, required=False),
        field_name="seat_count",
        method="among",
    )

    def among(self, games: Games, column: str, chosen: Any) -> Games:
        """These few fixed values go into the statement itself. As parameters, a rare one would get
        the plan that PostgreSQL has kept for a common one, which reads every game."""
        values = sorted(set(chosen)) if isinstance(chosen, list) else [chosen]
        return games.filter(**{f"{column}__in": RawSQL(", ".join(map(repr, values)), ())})

    def won_by(self, games: Games, _: str, username: str) -> Games:
        return _with_player(games, username, won=True)

    def lost_by(self, games: Games, _: str, username: str) -> Games:
        return _with_player(games, username, won=False).filter(status=Status.FINISHED)

    def played_by(self, games: Games, _: str, names: list[str]) -> Games:
        for username in names:
            games = _with_player(games, username)
        return games

    def dated(self, games: Games, name: str, moment: datetime) -> Games:
        lookup = "gte" if name == "since" else "lt"
        return games.filter(**{f"{queries.date_of(games)}__{lookup}": moment})

    def seen_as(self, games: Games, _: str, visibility: str) -> Games:
        if visibility == Visibility.PRIVATE and queries.date_of(games) == "created_at":
            # Or every stranger's private game would be read, and passed over.
            games = games.filter(pk__in=queries.private_games_of(self.request.user.pk or 0))
        return games.filter(visibility=visibility)

    def rated_or_not(self, games: Games, _: str, is_rated: bool) -> Games:
        has_counted = Exists(
            RatedGame.objects.filter(game=OuterRef("pk")).exclude(game__in=VOIDED_GAMES)
        )
        return games.filter(has_counted if is_rated else ~has_counted)


class OwnGameFilters(GameFilters):
    """No index finds part of a name, so that is only for a list that is short already."""

    name = By(_text("Part of the game's name, in any case."), method="named")

    def named(self, games: Games, _: str, text: str) -> Games:
        return games.filter(holds("name", text))
