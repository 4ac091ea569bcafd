"""A game's options, and the two presets."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from games.engine.errors import Malformed, whole_number

FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
MOST_ROUNDS = 50
HIGHEST_GOALS = {"points": 1000, "round_wins": 25, "rounds": MOST_ROUNDS}


class Goal(NamedTuple):
    kind: str
    target: int


class Rules(NamedTuple):
    max_players: int = MOST_PLAYERS
    row_size: int | None = None
    goal: Goal = Goal("points", 99)
    row_building: bool = False
    hand_step: int = 3
    shuffle_on_pickup: bool = False
    manual_reveal: bool = False
    manual_turn_over: bool = False
    auto_call: bool = False
    idle_seconds: int | None = 120
    confirm_seconds: int | None = 60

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


def parse_rules(options: Mapping[str, object], preset: str = "tabletop") -> Rules:
    """The preset, with these options laid over it."""
    for name in options:
        if name not in _OPTIONS:
            raise Malformed(name, f"Unknown option. The options are {', '.join(_OPTIONS)}.")
    chosen = {name: _OPTIONS[name](name, sent) for name, sent in options.items()}
    return PRESETS[preset]._replace(**chosen)


def _switch(name: str, sent: object) -> bool:
    if not isinstance(sent, bool):
        raise Malformed(name, "Send true or false.")
    return sent


def _seconds(name: str, sent: object) -> int | None:
    return None if sent is None else whole_number(name, sent, 1, 3600)


def _hand_step(name: str, sent: object) -> int:
    if type(sent) is not int or sent not in (1, 3):
        raise Malformed(name, "Send 1 or 3.")
    return sent


def _goal(name: str, sent: object) -> Goal:
    if not isinstance(sent, dict) or len(sent) != 1 or not sent.keys() <= HIGHEST_GOALS.keys():
        raise Malformed(name, 'Send one of {"points": n}, {"round_wins": n} or {"rounds": n}.')
    [(kind, target)] = sent.items()
    return Goal(kind, whole_number(name, target, 1, HIGHEST_GOALS[kind]))


_OPTIONS: dict[str, Callable[[str, object], Any]] = {
    "max_players": lambda name, sent: whole_number(name, sent, FEWEST_PLAYERS, MOST_PLAYERS),
    "row_size": lambda name, sent: None if sent is None else whole_number(name, sent, 3, 5),
    "goal": _goal,
    "row_building": _switch,
    "hand_step": _hand_step,
    "shuffle_on_pickup": _switch,
    "manual_reveal": _switch,
    "manual_turn_over": _switch,
    "auto_call": _switch,
    "idle_seconds": _seconds,
    "confirm_seconds": _seconds,
}
