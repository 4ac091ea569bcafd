"""A game's options and set deals. The options follow from the fields of the engine's `Rules`."""

from typing import Annotated, Any, get_type_hints

from annotated_types import Interval, Len, MaxLen
from typing_extensions import TypeAliasType, TypedDict

from games.engine import cards, rules
from ligretto_site.core.shapes import DescribedAs, Facts

_make: Any = TypedDict


def _shape(name: str, fields: dict[str, Any], total: bool, **facts: Any) -> Any:
    return Facts(**facts)(_make(name, fields, total=total))


Goal = _shape(
    "Goal",
    {kind: Annotated[int, Interval(ge=1, le=most)] for kind, most in rules.HIGHEST_GOALS.items()},
    total=False,
    description="Exactly one of these.",
    additionalProperties=False,
    minProperties=1,
    maxProperties=1,
)
_options = get_type_hints(rules.Rules, include_extras=True) | {"goal": Goal}
_every_option = _shape("Rules", _options, total=True, description="Every option of a game.")

Rules = Annotated[dict[str, Any], DescribedAs(_every_option)]
RuleOptions = _shape(
    "RuleOptions",
    _options,
    total=False,
    description="Options that override the preset.",
    additionalProperties=False,
    examples=[{"goal": {"rounds": 3}, "shuffle_on_pickup": True}],
)

Deck = TypeAliasType(
    "Deck",
    Annotated[
        list[cards.Card],
        Len(len(cards.DECK), len(cards.DECK)),
        Facts(description="Top first.", uniqueItems=True),
    ],
)
Deals = TypeAliasType(
    "Deals",
    Annotated[
        list[Annotated[list[Deck], Len(rules.FEWEST_PLAYERS, rules.MOST_PLAYERS)]],
        MaxLen(rules.MOST_ROUNDS),
        Facts(description="For each of the first rounds, a deck for each seat."),
    ],
)
