"""The command lines of `ligretto arena` and `ligretto bot`, and what they print."""

import json
import os
import re
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from games.engine.rules import (
    PRESETS,
)
from games.engine.table import LARGEST_STACK, SMALLEST_STACK, STACK_SIZE

A_STRATEGY = "a Python file with `choose(game)`, or easy, medium or hard"


def _number(kind: Callable[[str], float], lowest: float, highest: float) -> Callable[[str], Any]:
    def number(text: str) -> float:
        if not lowest <= kind(text) <= highest:
            raise ArgumentTypeError(f"give a number from {lowest:,} to {highest:,}")
        return kind(text)

    return number


def _paces(text: str) -> list[float]:
    return [_number(float, 0.01, 60)(each) for each in text.split(",")]


def _stack_sizes(text: str) -> list[int]:
    return [_number(int, SMALLEST_STACK, LARGEST_STACK)(each) for each in text.split(",")]


def _options(text: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(options := json.loads(text), dict):
            return options
    raise ArgumentTypeError("""give a JSON object in single quotes, such as '{"hand_step": 1}'""")


def _is_an_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(parts.hostname and parts.hostname.encode("idna")) and parts.port != 0
    except ValueError:
        return False


def add_to(commands: Any) -> None:
    arena: ArgumentParser = commands.add_parser(
        "arena", help="play strategies against each other, offline"
    )
    arena.add_argument("strategies", nargs="+", metavar="STRATEGY", help=A_STRATEGY)
    arena.add_argument(
        "--rounds",
        type=_number(int, 1, 10**7),
        default=1000,
        help="rounded up to whole deals (%(default)s)",
    )
    arena.add_argument(
        "--rules",
        type=_options,
        default={},
        metavar="JSON",
        help="""options to lay over the preset, as in '{"row_building": true}'""",
    )
    arena.add_argument("--seed", type=int, default=0)
    arena.add_argument(
        "--pace",
        type=_paces,
        default=[0.5],
        metavar="S[,S…]",
        help="seconds a move, for all or for each (0.5)",
    )
    arena.add_argument(
        "--stack",
        type=_stack_sizes,
        default=[STACK_SIZE],
        metavar="N[,N…]",
        help=f"cards in the stack, for all or for each ({STACK_SIZE})",
    )
    arena.add_argument("--cores", type=_number(int, 1, 1024), help="by default, all")
    arena.add_argument("--save", type=Path, metavar="FILE", help="write each round's record there")
    arena.add_argument("--json", action="store_true")
    arena.set_defaults(run=_arena)

    bot: ArgumentParser = commands.add_parser(
        "bot", help="play a strategy online, as LIGRETTO_TOKEN"
    )
    bot.add_argument("strategy", metavar="STRATEGY", help=A_STRATEGY)
    bot.add_argument("url", metavar="URL", help="a game's or tournament's link, or a server")
    bot.add_argument("--seek", action="store_true", help="seek games too")
    bot.add_argument(
        "--games", type=_number(int, 1, 10**9), metavar="N", help="stop after this many"
    )
    bot.add_argument("--players", type=_number(int, 2, 6), default=2, help="to seek (%(default)s)")
    bot.add_argument(
        "--pace",
        type=_number(float, 0, 60),
        default=0,
        metavar="S",
        help="the least seconds a move",
    )
    bot.set_defaults(run=_bot)
    for parser in (arena, bot):
        parser.add_argument("--preset", type=str.lower, choices=PRESETS, default="tabletop")


# Each imports what it needs, so that `--help` is quick.
def _arena(options: Namespace) -> None:
    from tqdm import tqdm

    from ligretto import Blunder, contests, workers
    from ligretto.tally import Tally

    chosen = options.preset, options.rules, options.seed, options.pace, options.stack
    tally = Tally(options.strategies)
    try:
        contest = contests.contest_of(options.strategies, *chosen, options.save is not None)
        deals = contests.deals_for(options.rounds, contest)
        with ExitStack() as stack:
            saved = options.save and stack.enter_context(options.save.open("wb"))
            total = deals * len(options.strategies)
            tqdm.monitor_interval = 0  # its thread would let a blocked Ctrl-C through
            progress = tqdm(total=total, unit=" rounds", leave=False, miniters=1)
            stack.enter_context(progress)
            for deal in stack.enter_context(closing(workers.play(contest, deals, options.cores))):
                with workers.ctrl_c_blocked():  # so that a deal is saved and counted whole
                    if saved:
                        saved.writelines(deal.records)
                    tally.add(deal)
                progress.update(len(options.strategies))
    except (Blunder, OSError, ValueError) as error:
        sys.exit(f"ligretto: {error}")
    except KeyboardInterrupt:
        print(f"ligretto: stopped after {tally.rounds:,} rounds.", file=sys.stderr)
        if tally.rounds:
            _print_figures(tally.as_json(), options)
        raise
    _print_figures(tally.as_json(), options)


def _print_figures(figures: dict[str, Any], options: Namespace) -> None:
    if options.json:
        print(json.dumps(figures, ensure_ascii=False, separators=(",", ":")))
        return
    width = max(map(len, [*options.strategies, "Strategy"]))
    played = options.preset + " with your rules" * bool(options.rules)
    print(f"{figures['rounds']:,} rounds of {played}, seed {options.seed}. A tie is shared.")
    print(f"{'Strategy':{width}}     Won    95% interval  Points")
    for name, share, (low, high), points in map(dict.values, figures["seats"]):
        print(f"{name:{width}}  {share:6.1%}  {low:5.1%} to {high:5.1%}  {points:6.2f}")


def _bot(options: Namespace) -> None:
    import asyncio

    from games.bot_kit.running import run_bot
    from ligretto.strategy import Blunder
    from ligretto_client import Refused, Unreachable

    token = os.environ.get("LIGRETTO_TOKEN", "").strip()
    if not re.fullmatch(r"[!-~]+", token):
        sys.exit("ligretto: set LIGRETTO_TOKEN to a token. Your account page makes one.")
    link = re.fullmatch(
        r"(https?://[!-~]+?)(?:/api/v1)?(?:/(games|tournaments)/(\w+))?/?(?:[?#].*)?",
        options.url.strip(),
        re.ASCII,
    )
    if link is None or not _is_an_address(link[1]):
        sys.exit(
            "ligretto: give a game's link or a server's address, such as http://127.0.0.1:8000"
        )
    invite = parse_qs(urlsplit(options.url).query).get("invite", [None])[0]
    try:
        asyncio.run(run_bot(link[1], token, options, (link[2], link[3], invite)))
    except (Blunder, Refused, Unreachable) as error:
        sys.exit(f"ligretto: {error}")
    except asyncio.CancelledError:
        sys.exit(128 + signal.SIGTERM)
