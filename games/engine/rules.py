"""A game's options, and the two presets."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

from annotated_types import Interval

from games.engine.errors import Malformed, whole_number
from games.engine.options import Words, options_of

FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
MOST_ROUNDS = 50
MOST_PAUSES = 10  # of one seat
HIGHEST_GOALS = {"points": 1000, "round_wins": 25, "rounds": MOST_ROUNDS}


class Goal(NamedTuple):
    kind: str
    target: int


Seconds = Annotated[int, Interval(ge=1, le=3600)]
WAITS = ((30, "30 seconds"), (60, "1 minute"), (120, "2 minutes"), (600, "10 minutes"))
NO_LIMIT = (None, "No limit")


class Rules(NamedTuple):
    """Each option's one definition, for the API, the schema and the browser. Add at the end."""

    max_players: Annotated[
        int,
        Interval(ge=FEWEST_PLAYERS, le=MOST_PLAYERS),
        Words("Most players", ("Up to {count} player", "Up to {count} players")),
    ] = MOST_PLAYERS
    row_size: Annotated[
        Annotated[int, Interval(ge=3, le=5)] | None,
        Words(
            "Cards in the row",
            ("{count} card in the row", "{count} cards in the row"),
            off="The row suits the number of players",
            offered=((None, "To suit the players"), (3, "3"), (4, "4"), (5, "5")),
        ),
    ] = None
    goal: Annotated[Goal, Words("Goal")] = Goal("points", 99)
    row_building: Annotated[bool, Words("Advanced: build on row cards")] = False
    hand_step: Annotated[
        Literal[1, 3],
        Words("Cards a flip", ("“Next” turns {count} card", "“Next” turns {count} cards")),
    ] = 3
    shuffle_on_pickup: Annotated[bool, Words("Shuffle the hand after each pass")] = False
    manual_reveal: Annotated[bool, Words("Reveal each stack card yourself")] = False
    manual_turn_over: Annotated[bool, Words("Turn finished piles over yourself")] = False
    auto_call: Annotated[bool, Words("An empty stack ends the round at once")] = False
    idle_seconds: Annotated[
        Seconds | None,
        Words(
            "End an idle round after",
            (
                "A round ends if nobody lays a card for {count} second",
                "A round ends if nobody lays a card for {count} seconds",
            ),
            off="No time limit",
            offered=(*WAITS, NO_LIMIT),
        ),
    ] = 120
    confirm_seconds: Annotated[
        Seconds | None,
        Words(
            "Wait for others’ OK",  # noqa: RUF001
            ("{count} second to confirm a score", "{count} seconds to confirm a score"),
            off="No limit for confirming",
            offered=(*WAITS, NO_LIMIT),
        ),
    ] = 60
    countdown_seconds: Annotated[
        int,
        Interval(ge=0, le=10),
        Words(
            "Countdown, in seconds",
            ("A countdown of {count} second", "A countdown of {count} seconds"),
        ),
    ] = 0
    level_ms: Annotated[
        int,
        Interval(ge=0, le=300),
        Words("Make up for slow connections, in ms", "Slow connections get a fair chance"),
    ] = 0
    pace_ms: Annotated[
        int,
        Interval(ge=0, le=2000),
        Words("Wait between moves, in ms", "A short wait between moves"),
    ] = 0
    allow_bots: Annotated[bool, Words("Bot accounts may join", "", off="No bot accounts")] = True

    def row_size_for(self, players_at_start: int) -> int:
        return self.row_size or {2: 5, 3: 4}.get(players_at_start, 3)

    def as_json(self) -> dict[str, Any]:
        return {**self._asdict(), "goal": {self.goal.kind: self.goal.target}}


OPTIONS = options_of(Rules)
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
# What the standard table, and the browser's form, lay over a preset.
FAIR_START: dict[str, Any] = {"countdown_seconds": 3, "level_ms": 150}


def standard_table(preset: str, players: int, between_bots: bool = False) -> Rules:
    """The rules of a table that nobody sets by hand, such as a seek's or a tournament's."""
    gets_stuck = players == 2 and preset == "tabletop"
    return PRESETS[preset]._replace(
        max_players=players,
        goal=Goal("rounds", 3),
        shuffle_on_pickup=gets_stuck,
        **FAIR_START,
        # So that judgement decides, and not the network.
        pace_ms=250 if between_bots else 0,
    )


def likely_preset(rules: Rules) -> str:
    """For a game from before presets were stored."""
    return "online" if rules.manual_reveal else "tabletop"


def parse_rules(options: Mapping[str, object], preset: str | Rules = "tabletop") -> Rules:
    """The preset, or some other rules, with these options laid over it."""
    for name in options:
        if name not in OPTIONS:
            raise Malformed(name, f"Unknown option. The options are {', '.join(OPTIONS)}.")
    chosen: dict[str, Any] = {
        name: _goal(name, sent) if name == "goal" else OPTIONS[name].read(sent)
        for name, sent in options.items()
    }
    return (PRESETS[preset] if isinstance(preset, str) else preset)._replace(**chosen)


def _goal(name: str, sent: object) -> Goal:
    if not isinstance(sent, dict) or len(sent) != 1 or not sent.keys() <= HIGHEST_GOALS.keys():
        raise Malformed(name, 'Send one of {"points": n}, {"round_wins": n} or {"rounds": n}.')
    [(kind, target)] = sent.items()
    return Goal(kind, whole_number(name, target, 1, HIGHEST_GOALS[kind]))
