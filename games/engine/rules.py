"""A game's options, and the two presets."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from annotated_types import Interval

from games.engine.errors import Malformed, as_whole, not_as_text, whole_number

FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
MOST_ROUNDS = 50
HIGHEST_GOALS = {"points": 1000, "round_wins": 25, "rounds": MOST_ROUNDS}


class Goal(NamedTuple):
    kind: str
    target: int


Seconds = Annotated[int, Interval(ge=1, le=3600)]


class Rules(NamedTuple):
    """An option's type says how it is read and described. Add new ones at the end."""

    max_players: Annotated[int, Interval(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] = MOST_PLAYERS
    row_size: Annotated[int, Interval(ge=3, le=5)] | None = None
    goal: Goal = Goal("points", 99)
    row_building: bool = False
    hand_step: Literal[1, 3] = 3
    shuffle_on_pickup: bool = False
    manual_reveal: bool = False
    manual_turn_over: bool = False
    auto_call: bool = False
    idle_seconds: Seconds | None = 120
    confirm_seconds: Seconds | None = 60
    countdown_seconds: Annotated[int, Interval(ge=0, le=10)] = 0
    level_ms: Annotated[int, Interval(ge=0, le=300)] = 0
    pace_ms: Annotated[int, Interval(ge=0, le=2000)] = 0
    allow_bots: bool = True

    def row_size_for(self, players_at_start: int) -> int:
        return self.row_size or {2: 5, 3: 4}.get(players_at_start, 3)

    def as_json(self) -> dict[str, Any]:
        return {**self._asdict(), "goal": {self.goal.kind: self.goal.target}}


PRESETS = {
    "tabletop": Rules(),
    "online": Rules(
        max_players=6,
        row_size=3,
        goal=Goal("points", 100),
        hand_step=1,
        manual_reveal=True,
        manual_turn_over=True,
        auto_call=True,
    ),
}


def standard_table(preset: str, players: int, between_bots: bool = False) -> Rules:
    """The rules of a table that nobody sets by hand, such as a seek's or a tournament's."""
    gets_stuck = players == 2 and preset == "tabletop"
    return PRESETS[preset]._replace(
        max_players=players,
        goal=Goal("rounds", 3),
        shuffle_on_pickup=gets_stuck,
        countdown_seconds=3,
        level_ms=150,
        # So that judgement decides, and not the network.
        pace_ms=250 if between_bots else 0,
    )


def parse_rules(options: Mapping[str, object], preset: str = "tabletop") -> Rules:
    """The preset, with these options laid over it."""
    kinds = Rules.__annotations__
    for name in options:
        if name not in kinds:
            raise Malformed(name, f"Unknown option. The options are {', '.join(kinds)}.")
    chosen = {name: _read(name, kinds[name], sent) for name, sent in options.items()}
    return PRESETS[preset]._replace(**chosen)


def _read(name: str, kind: Any, sent: object) -> Any:
    parts = get_args(kind)
    if kind is Goal:
        return _goal(name, sent)
    if type(None) in parts:
        return None if sent is None else _read(name, parts[0], sent)
    if get_origin(kind) is Annotated:
        return whole_number(name, sent, parts[1].ge, parts[1].le)
    choices, sent = (True, False) if kind is bool else parts, as_whole(sent)
    # By type too, or 1 would pass for true.
    if not any(type(sent) is type(choice) and sent == choice for choice in choices):
        either = " or ".join(str(each).lower() for each in choices)
        raise Malformed(name, f"Send {either}{not_as_text(sent)}")
    return sent


def _goal(name: str, sent: object) -> Goal:
    if not isinstance(sent, dict) or len(sent) != 1 or not sent.keys() <= HIGHEST_GOALS.keys():
        raise Malformed(name, 'Send one of {"points": n}, {"round_wins": n} or {"rounds": n}.')
    [(kind, target)] = sent.items()
    return Goal(kind, whole_number(name, target, 1, HIGHEST_GOALS[kind]))
