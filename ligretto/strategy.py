"""A strategy: loading its file, asking it for moves, and saying plainly what it did wrong."""

import random
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

import orjson

from games.bots.levels import LEVELS
from games.bots.planning import Plan, next_plan
from games.bots.sight import Sight
from games.engine.errors import Malformed
from games.engine.moves import Move, parse_move
from games.engine.rules import parse_rules
from ligretto.neighbours import neighbours_in
from ligretto.setting import plain

Json = dict[str, Any]
# A file's path or a built-in level's name; or a function like `choose`, or a class like `Bot`.
Source = str | Callable[..., Any]

MOST_REFUSALS = 25
LONGEST_THOUGHT_SECONDS = 5

_numbers = count()


class Blunder(Exception):
    """Its message names the strategy's file."""


class TookTooLong(BaseException):
    """Raised inside a strategy, past any `except Exception` of its own."""


class Strategy:
    """One loading of a file, with globals of its own. Or a level, a function or a class."""

    def __init__(self, source: Source) -> None:
        self._source, self.name = source, name_of(source)
        self._neighbours: AbstractContextManager[None] = nullcontext()
        self.moves_made = 0
        # Since when it has been running, if it is, for a signal to look at.
        self.busy_since: float | None = None
        self._module = ModuleType(f"ligretto_strategy_{next(_numbers)}")

    def load(self) -> "Strategy":
        if callable(given := self._source):
            vars(self._module)["Bot" if isinstance(given, type) else "choose"] = given
            return self
        level, path = LEVELS.get(self.name.lower()), Path(self.name)
        if level:
            vars(self._module)["Bot"] = lambda: _BuiltIn(self.name.lower())
            return self
        try:
            source = path.read_bytes()
        except OSError as error:
            levels = ", ".join(LEVELS)
            raise Blunder(
                f"{path}: {error.strerror}. Name a Python file, or one of {levels}."
            ) from None
        # As for a script, so that it can import its neighbours and define dataclasses.
        self._neighbours = neighbours_in(path.resolve().parent)
        self._module.__file__, sys.modules[self._module.__name__] = self.name, self._module
        self.call(
            "loading it", lambda: exec(compile(source, self.name, "exec"), vars(self._module))
        )
        if not any(callable(vars(self._module).get(name)) for name in ("choose", "Bot")):
            raise Blunder(f"{self.name}: define `choose(game)`, or a class `Bot` with that method.")
        return self

    def unload(self) -> None:
        sys.modules.pop(self._module.__name__, None)

    def sit(self) -> "Seated":
        """Gives what plays one seat. It is called once for each seat in each game."""
        make = vars(self._module).get("Bot")
        return Seated(self, self.call("making its Bot", make) if make else self._module)

    def call(
        self, doing: str | Callable[[], str], function: Callable[..., Any], *arguments: Any
    ) -> Any:
        self.busy_since = time.monotonic()
        try:
            with self._neighbours:
                return function(*arguments)
        except (Exception, SystemExit, TookTooLong) as error:
            what = f"raised {type(error).__name__}: {error}"
            if isinstance(error, TookTooLong):
                what = f"was still running after {LONGEST_THOUGHT_SECONDS} seconds"
            elif type(error).__name__ == "BdbQuit":
                what = "was stopped in the debugger, which in the arena needs `--cores 1`"
            frames = traceback.extract_tb(error.__traceback__)
            lines = "".join(
                traceback.format_list([f for f in frames if f.filename == self.name][-5:])
            )
            when = doing if isinstance(doing, str) else doing()
            # For a function or a class, the caller is a program, which can show the whole cause.
            cause = error if callable(self._source) else None
            raise Blunder(f"{self.name}, {when}: it {what}\n{lines}".rstrip()) from cause
        finally:
            self.busy_since = None

    @property
    def is_stuck(self) -> bool:
        since = self.busy_since
        return since is not None and time.monotonic() - since > LONGEST_THOUGHT_SECONDS


class Seated:
    """A strategy in one seat. It gets copies, so nothing that it does to them changes the game."""

    def __init__(self, strategy: Strategy, bot: Any) -> None:
        if not hasattr(bot, "choose"):
            raise Blunder(f"{strategy.name}: give its class `Bot` a method `choose(self, game)`.")
        self.strategy, self._bot = strategy, bot
        self.wants_events = hasattr(bot, "see")
        self._moves = self._refusals = 0

    def where(self) -> str:
        return f"at its move {self._moves + 1}"

    def see(self, event: Json) -> None:
        if self.wants_events:
            self.strategy.call(self.where, self._bot.see, plain(event))

    def choose(self, game: Json) -> Move | None:
        """Asks the strategy for its move, in a round that is in play. It may change `game`."""
        chosen = self.strategy.call(self.where, self._bot.choose, game)
        try:
            return None if chosen is None else parse_move(chosen)
        except Malformed as error:
            raise self.blunder(f"it returned {chosen!r:.200}. {error}") from None

    def accepted(self) -> None:
        self._moves, self._refusals = self._moves + 1, 0
        self.strategy.moves_made += 1

    def refused(self, move: Move, code: str, detail: str) -> None:
        self._refusals += 1
        if self._refusals >= MOST_REFUSALS:
            last = f"The last, {orjson.dumps(move.as_json()).decode()}, was {code}: {detail}"
            raise self.blunder(f"{MOST_REFUSALS} moves in a row were refused. {last}")

    def blunder(self, what: str) -> Blunder:
        return Blunder(f"{self.strategy.name}, {self.where()}: {what}")


@contextmanager
def watching(strategies: Callable[[], Iterable[Strategy]]) -> Iterator[None]:
    """Interrupts a strategy that thinks for too long, unless someone is debugging it."""

    def interrupt_if_stuck(*_: object) -> None:
        if "pdb" not in sys.modules and any(strategy.is_stuck for strategy in strategies()):
            raise TookTooLong

    signal.signal(signal.SIGALRM, interrupt_if_stuck)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def name_of(source: Source) -> str:
    return source if isinstance(source, str) else getattr(source, "__name__", type(source).__name__)


def never_moved(name: str) -> Blunder:
    return Blunder(f"{name}, at its move 1: it never moves. `choose` has only returned None.")


class _BuiltIn:
    """A level, through the same interface as any strategy."""

    def __init__(self, level: str) -> None:
        self._level, self._plan = LEVELS[level], Plan()
        self._chance = random.Random(random.getrandbits(64))
        self._rules: Any = None

    def choose(self, game: Any) -> Any:
        self._rules = self._rules or parse_rules(game["rules"])
        sight = Sight(self._rules, game["round"], game["you"])
        self._plan = next_plan(self._level, sight, self._plan, 0, self._chance)
        return self._plan.move and self._plan.move.as_json()
