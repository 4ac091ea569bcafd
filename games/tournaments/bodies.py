"""What an organiser sends."""

from datetime import datetime

from rest_framework.exceptions import ValidationError

from games.api.games import Options, read_rules
from games.clubs.models import Club
from games.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, PRESETS
from games.shapes.games import Visibility
from games.tournaments import limits
from ligretto_site.api.inputs import Body, Choice, Line, Moment, Switch, Whole
from ligretto_site.core.json import Json
from ligretto_site.core.problems import invalid

USUAL_TABLE = 4


class ZonedMoment(Moment):
    """People mean their own clock by a time with no zone, and the server cannot know which."""

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise ValidationError("Add its time zone, as in 2027-01-03T20:00+01:00.")
        return super().enforce_timezone(value)


class Timing(Body):
    starts_at = ZonedMoment(
        required=False, allow_null=True, help_text="The first heat starts by itself then."
    )
    auto_start_seconds = Whole(
        min_value=0,
        max_value=86_400,
        required=False,
        allow_null=True,
        help_text="Each heat after the first starts this long after the last has ended.",
    )


class NewTournament(Timing):
    example = {"name": "Friday night", "preset": "online", "heats": 3}

    name = Line(max_length=100)
    preset = Choice(list(PRESETS), default="tabletop")
    rules = Options(required=False, help_text="Laid over the standard table of three rounds.")
    table_size = Whole(min_value=FEWEST_PLAYERS, max_value=MOST_PLAYERS, default=USUAL_TABLE)
    heats = Whole(min_value=1, max_value=limits.MOST_HEATS, default=3)
    visibility = Choice(Visibility.values, default=Visibility.PUBLIC.value)
    rated = Switch(default=True, help_text="False for casual games.")

    def validate(self, attrs: Json) -> Json:
        options = attrs.pop("rules", {})
        rules = read_rules(options, attrs["preset"])
        if "max_players" in options and rules.max_players < attrs["table_size"]:
            raise invalid("rules", "max_players: Leave it out, and set `table_size` instead.")
        chosen = {name: rules.as_json()[name] for name in options}
        return {"heat_count": attrs.pop("heats"), **attrs, "options": chosen}


class NewClubTournament(NewTournament):
    visibility = Choice(Visibility.values, default=Visibility.PRIVATE.value)
    preset = Choice(list(PRESETS), required=False, help_text="It replaces the house rules.")
    table_size = Whole(
        min_value=FEWEST_PLAYERS,
        max_value=MOST_PLAYERS,
        required=False,
        help_text="By default 4, or fewer if the house rules say so.",
    )

    def validate(self, attrs: Json) -> Json:
        """The view lays it over the house rules first."""
        return attrs


def by_the_house_rules(club: Club, sent: Json) -> Json:
    if "preset" in sent:
        return {"table_size": USUAL_TABLE, **sent}
    house = {name: value for name, value in club.options.items() if name != "max_players"}
    own = {"preset": club.preset, "rules": house | sent.get("rules", {})}
    return {"table_size": min(USUAL_TABLE, club.rules.max_players), **sent, **own}


class TournamentChanges(Timing):
    example = {"heats": 4}

    name = Line(max_length=100, required=False)
    heats = Whole(min_value=1, max_value=limits.MOST_HEATS, required=False)
