"""What those who keep score send."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import JSONField, ListField, ValidationError

from games.engine.cards import DECK
from games.engine.errors import Malformed
from games.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, parse_rules
from games.engine.table import LARGEST_STACK
from games.shapes import options
from ligretto_site.api.inputs import Body, Line, Switch, Text, Whole
from ligretto_site.api.schema import shape
from ligretto_site.core.json import Json
from ligretto_site.core.problems import invalid


@extend_schema_field(shape(options.Goal))
class GoalField(JSONField):
    def to_internal_value(self, data: Any) -> Any:
        try:
            return parse_rules({"goal": data}).goal
        except Malformed as error:
            raise ValidationError(error.advice) from None


class NewSheetPlayer(Body):
    example = {"name": "Lena"}

    name = Line(max_length=100, required=False)
    username = Text(max_length=100, required=False, help_text="A member's, on a club's sheet.")

    def validate(self, attrs: Json) -> Json:
        if not attrs:
            raise ValidationError({"name": "Send a `name`, or a member's `username`."}, "required")
        return attrs


class SheetChanges(Body):
    example = {"goal": {"rounds": 5}}

    name = Line(max_length=100, allow_blank=True, required=False)
    goal = GoalField(required=False)


class NewSheet(Body):
    example = {"players": [{"name": "Oma"}, {"name": "Jonas"}]}

    players = ListField(child=NewSheetPlayer(), min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    name = Line(max_length=100, allow_blank=True, default="")
    goal = GoalField(required=False)


class SheetPlayerChanges(Body):
    example = {"name": "Oma Erna"}

    name = Line(max_length=100, required=False)
    left = Switch(required=False, help_text="A leaver's scores stay, and they rank last.")


class NewScore(Body):
    player = Whole(min_value=0, max_value=MOST_PLAYERS - 1)
    played = Whole(min_value=0, max_value=len(DECK), help_text="Their cards in the centre.")
    stack_left = Whole(min_value=0, max_value=LARGEST_STACK)

    def validate(self, attrs: Json) -> Json:
        if attrs["played"] + attrs["stack_left"] > len(DECK):
            advice = f"With `stack_left`, that is more than a deck's {len(DECK)} cards."
            raise ValidationError({"played": advice}, "more_than_a_deck")
        return attrs


class NewScores(Body):
    example = {"scores": [{"player": 0, "played": 19, "stack_left": 4}]}

    scores = ListField(child=NewScore(), min_length=1, max_length=MOST_PLAYERS)

    def validate(self, attrs: Json) -> Json:
        if len({each["player"] for each in attrs["scores"]}) < len(attrs["scores"]):
            raise invalid("scores", "Send each player's score once.")
        return attrs
