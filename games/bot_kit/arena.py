"""Many simulated rounds, on every core, with the luck taken out."""

import multiprocessing
import os
import random
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout, suppress
from functools import partial
from math import sqrt
from typing import NamedTuple

import orjson

from games.bot_kit.simulation import Simulation
from games.bot_kit.strategy import Blunder, Strategy, never_moved, watching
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
    starts = range(0, deals, size)
    os.environ["PYTHONHASHSEED"] = "0"  # or a strategy's sets would have another order each run
    workers = min(cores or _usable_cores(), len(starts))
    spawning = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawning, partial(_begin_working, is_alone=workers == 1))
    try:
        # Only a few batches are asked for ahead: `map` would hold them all.
        asked: deque[Future[list[Deal]]] = deque()
        for start in starts:
            asked.append(pool.submit(play_batch, contest, range(start, min(start + size, deals))))
            if len(asked) > 4 * workers:
                yield from asked.popleft().result()
        for batch in asked:
            yield from batch.result()
    except BrokenProcessPool:
        raise Blunder(f"One of {', '.join(contest.names)} has ended its process.") from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _begin_working(is_alone: bool) -> None:
    """A worker ends with the arena, however that ends. One that is alone can be debugged."""

    def end_with_the_arena() -> None:
        if arena := multiprocessing.parent_process():
            arena.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=end_with_the_arena, daemon=True).start()
    if is_alone:
        with suppress(OSError):  # it may have none
            sys.stdin = open(0, closefd=False)  # noqa: SIM115 - multiprocessing has closed it


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def play_batch(contest: Contest, deals: range) -> list[Deal]:
    strategies = [Strategy(name) for name in contest.names]
    with redirect_stdout(sys.stderr), watching(lambda: strategies):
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
                turn,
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


class Tally:
    """Running sums, so that any number of deals takes the same memory."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names, self._deals = names, 0
        self._shares, self._squares, self._points = ([0.0] * len(names) for _ in range(3))

    def add(self, deal: Deal) -> None:
        self._deals += 1
        for index, share in enumerate(deal.shares_won):
            self._shares[index] += share
            self._squares[index] += share**2
            self._points[index] += deal.points[index]

    def standings(self) -> Iterator[StrategyResult]:
        """The deal is the unit of the interval, since its rounds are not independent."""
        count = self._deals
        for index, name in enumerate(self._names):
            share = self._shares[index] / count
            scatter = max(0, self._squares[index] - count * share**2)
            spread = sqrt(scatter / (count - 1)) if count > 1 else 1
            # Even if every deal went alike, three in as many might not have.
            margin = max(1.96 * spread / sqrt(count), 3 / count)
            interval = max(0, share - margin), min(1, share + margin)
            yield StrategyResult(name, share, interval, self._points[index] / count)


def standings(names: Sequence[str], deals: Iterable[Deal]) -> Iterator[StrategyResult]:
    tally = Tally(names)
    for deal in deals:
        tally.add(deal)
    return tally.standings()
