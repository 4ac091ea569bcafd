"""What an organiser sends."""

from games.api.games import Options, read_rules
from games.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, PRESETS
from games.shapes.games import Visibility
from games.tournaments import limits
from ligretto_site.api.inputs import Body, Choice, Line, Moment, Switch, Whole
from ligretto_site.core.json import Json
from ligretto_site.core.problems import invalid


class Timing(Body):
    starts_at = Moment(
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
    table_size = Whole(min_value=FEWEST_PLAYERS, max_value=MOST_PLAYERS, default=4)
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


class TournamentChanges(Timing):
    example = {"heats": 4}

    name = Line(max_length=100, required=False)
    heats = Whole(min_value=1, max_value=limits.MOST_HEATS, required=False)
