"""Many simulated rounds, on every core, with the luck taken out."""

import multiprocessing
import os
import random
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

import orjson

from games.bot_kit.simulation import Simulation
from games.bot_kit.strategy import Blunder, Strategy, TookTooLong, never_moved
from games.engine.rules import Rules
from games.engine.table import STACK_SIZE

# A file is loaded afresh for each batch, so its globals are the same on any number of cores.
ROUNDS_A_BATCH = 24


class Contest(NamedTuple):
    names: Sequence[str]
    paces: Sequence[float]
    rules: Rules
    seed: int = 0
    keeps_records: bool = False
    preset: str = "tabletop"
    # By strategy, like `paces`. With none, each has the usual.
    stack_sizes: Sequence[int] = ()


class Deal(NamedTuple):
    """Played once with each strategy in each seat. The figures are means, by strategy."""

    shares_won: list[float]
    points: list[float]
    records: list[bytes]


class StrategyResult(NamedTuple):
    name: str
    share_won: float
    # With 95% confidence.
    interval: tuple[float, float]
    mean_points: float


def play(contest: Contest, deals: int, cores: int | None = None) -> Iterator[Deal]:
    """Plays the deals, and gives their results in order. Raises Blunder."""
    size = ROUNDS_A_BATCH // len(contest.names)
    batches = [range(start, min(start + size, deals)) for start in range(0, deals, size)]
    os.environ["PYTHONHASHSEED"] = "0"  # or a strategy's sets would have another order each run
    pool = ProcessPoolExecutor(
        min(cores or _usable_cores(), len(batches)),
        multiprocessing.get_context("spawn"),
        initializer=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    )
    try:
        for batch in pool.map(partial(play_batch, contest), batches):
            yield from batch
    except BrokenProcessPool:
        raise Blunder(f"One of {', '.join(contest.names)} has ended its process.") from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def play_batch(contest: Contest, deals: range) -> list[Deal]:
    strategies = [Strategy(name) for name in contest.names]
    with redirect_stdout(sys.stderr), _watching(strategies):
        random.seed(f"{contest.seed} {deals.start}")
        for strategy in strategies:
            strategy.load()
        played = [_play_deal(contest, strategies, number) for number in deals]
    for strategy in strategies:
        strategy.unload()
        if not strategy.moves_made:
            raise never_moved(strategy.name)
    return played


def _play_deal(contest: Contest, strategies: list[Strategy], number: int) -> Deal:
    count = len(strategies)
    deal = Deal([0.0] * count, [0.0] * count, [])
    stack_sizes = contest.stack_sizes or [STACK_SIZE] * count
    for turn in range(count):
        order = [(seat + turn) % count for seat in range(count)]
        random.seed(f"{contest.seed} {number} {turn}")  # for the strategies' own use
        try:
            simulation = Simulation(
                contest.rules,
                contest.preset,
                [strategies[each].sit() for each in order],
                [contest.paces[each] for each in order],
                [stack_sizes[each] for each in order],
                random.Random(f"{contest.seed} deal {number}"),
            )
            standings = simulation.play()
        except Blunder as blunder:
            raise Blunder(f"In round {number * count + turn + 1}, {blunder}") from None
        winners = sum(standing.round_wins for standing in standings)
        for each, standing in zip(order, standings, strict=True):
            deal.shares_won[each] += standing.round_wins / winners / count
            deal.points[each] += standing.total / count
        if contest.keeps_records:
            deal.records.append(orjson.dumps(simulation.record()))
    return deal


@contextmanager
def _watching(strategies: Sequence[Strategy]) -> Iterator[None]:
    def interrupt_if_stuck(*_: object) -> None:
        if any(strategy.is_stuck for strategy in strategies):
            raise TookTooLong

    signal.signal(signal.SIGALRM, interrupt_if_stuck)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def standings(names: Sequence[str], deals: Sequence[Deal]) -> Iterator[StrategyResult]:
    """The deal is the unit of the interval, since its rounds are not independent."""
    for index, name in enumerate(names):
        shares = [deal.shares_won[index] for deal in deals]
        share, spread = fmean(shares), stdev(shares) if len(shares) > 1 else 1
        # Even if every deal went alike, three in as many might not have.
        margin = max(1.96 * spread / sqrt(len(shares)), 3 / len(shares))
        interval = max(0, share - margin), min(1, share + margin)
        yield StrategyResult(name, share, interval, fmean(deal.points[index] for deal in deals))
