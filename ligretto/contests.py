"""Many simulated rounds, on every core, with the luck taken out."""

import multiprocessing
import os
import random
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, nullcontext, redirect_stdout, suppress
from functools import partial
from itertools import islice
from math import sqrt
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from games.engine.rules import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Goal,
    Rules,
    parse_rules,
    standard_table,
)
from games.engine.table import STACK_SIZE
from ligretto.round import Round, rules_of
from ligretto.simulation import Simulation
from ligretto.strategy import Blunder, Source, Strategy, name_of, never_moved, watching

# A file is loaded afresh for each batch, so its globals are the same on any number of cores.
ROUNDS_A_BATCH = 24


class Contest(NamedTuple):
    strategies: Sequence[Source]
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


def arena(
    strategies: Sequence[Source | PathLike[str]],
    rounds: int = 1000,
    preset: str = "tabletop",
    rules: Mapping[str, Any] | None = None,
    seed: int = 0,
    pace: float | Sequence[float] = 0.5,
    stack: int | Sequence[int] = STACK_SIZE,
    cores: int = 1,
    save: str | PathLike[str] | None = None,
) -> dict[str, Any]:
    """Does what `ligretto arena --json` does. Raises ValueError, or Blunder for a bad strategy.

    With one core it plays in this process, so that any function or class can be a strategy.
    """
    contest = contest_of(strategies, preset, rules, seed, pace, stack, save is not None)
    deals, tally = deals_for(rounds, contest), Tally(contest.strategies)
    played = _play_here(contest, deals) if cores == 1 else play(contest, deals, cores)
    with open(save, "wb") if save else nullcontext() as file, closing(played):
        for deal in played:
            tally.add(deal)
            if file:
                file.writelines(deal.records)
    return tally.as_json()


def contest_of(
    strategies: Sequence[Source | PathLike[str]],
    preset: str,
    rules: Mapping[str, Any] | None,
    seed: int,
    pace: float | Sequence[float],
    stack: int | Sequence[int],
    keeps_records: bool,
) -> Contest:
    """Checks the arena's options. Raises ValueError."""
    if isinstance(strategies, str) or not FEWEST_PLAYERS <= len(strategies) <= MOST_PLAYERS:
        raise ValueError(f"name from {FEWEST_PLAYERS} to {MOST_PLAYERS} strategies.")
    count, sources = len(strategies), [it if callable(it) else os.fspath(it) for it in strategies]
    rules_of(preset, rules)
    one_round = standard_table(preset, count)._replace(goal=Goal("rounds", 1))
    if (chosen := parse_rules(rules or {}, one_round)).goal != one_round.goal:
        raise ValueError("rules: the arena plays single rounds, so leave `goal` out.")
    paces, stacks = _one_each("pace", pace, count), _one_each("stack", stack, count)
    if not all(0.01 <= each <= 60 for each in paces):
        raise ValueError("pace: give seconds from 0.01 to 60.")
    Round.deal(count, preset, chosen.as_json(), stack_sizes=stacks)
    return Contest(sources, paces, chosen, seed, keeps_records, preset, stacks)


def _one_each(name: str, given: Any, count: int) -> list[Any]:
    values = list(given) if isinstance(given, Iterable) else [given]
    if len(values) not in (1, count):
        raise ValueError(f"{name}: give one number, or {count}.")
    return (values * count)[:count]


def deals_for(rounds: int, contest: Contest) -> int:
    if rounds < 1:
        raise ValueError("rounds: give at least 1.")
    return -(-rounds // len(contest.strategies))


def _batches(contest: Contest, deals: int) -> Iterator[range]:
    size = ROUNDS_A_BATCH // len(contest.strategies)
    return (range(start, min(start + size, deals)) for start in range(0, deals, size))


def _play_here(contest: Contest, deals: int) -> Generator[Deal, None, None]:
    callers = random.getstate()
    try:
        for batch in _batches(contest, deals):
            yield from _play_batch(contest, list(map(Strategy, contest.strategies)), batch)
    finally:
        random.setstate(callers)


def play(contest: Contest, deals: int, cores: int | None = None) -> Generator[Deal, None, None]:
    """Plays the deals in other processes, and gives their results in order. Raises Blunder."""
    os.environ["PYTHONHASHSEED"] = "0"  # or a strategy's sets would have another order each run
    workers = len(list(islice(_batches(contest, deals), cores or _usable_cores())))
    spawning, others = multiprocessing.get_context("spawn"), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, spawning, partial(_begin_working, is_alone=workers == 1))
    try:
        # Only a few batches are asked for ahead: `map` would hold them all.
        asked: deque[Future[list[Deal]]] = deque()
        for numbers in _batches(contest, deals):
            asked.append(pool.submit(_play_in_a_worker, contest, numbers))
            if len(asked) > 4 * workers:
                yield from asked.popleft().result()
        for batch in asked:
            yield from batch.result()
    except BrokenProcessPool:
        names = ", ".join(map(name_of, contest.strategies))
        raise Blunder(f"One of {names} has ended its process, or cannot be imported.") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _begin_working(is_alone: bool) -> None:
    """A worker ends with the arena, however that ends. One that is alone can be debugged."""

    def end_with_the_arena() -> None:
        if arena := multiprocessing.parent_process():
            arena.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the arena's to act on
    threading.Thread(target=end_with_the_arena, daemon=True).start()
    if is_alone:
        with suppress(OSError):  # it may have none
            sys.stdin = open(0, closefd=False)  # noqa: SIM115 - multiprocessing has closed it


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _play_in_a_worker(contest: Contest, deals: range) -> list[Deal]:
    strategies = list(map(Strategy, contest.strategies))
    with redirect_stdout(sys.stderr), watching(lambda: strategies):
        return _play_batch(contest, strategies, deals)


def _play_batch(contest: Contest, strategies: list[Strategy], deals: range) -> list[Deal]:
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
    count, names = len(strategies), usernames_of(contest.strategies)
    deal = Deal([0.0] * count, [0.0] * count, [])
    for turn in range(count):
        order = [(seat + turn) % count for seat in range(count)]
        random.seed(f"{contest.seed} {number} {turn}")  # for the strategies' own use
        chance = random.Random(f"{contest.seed} deal {number}")
        sizes = [contest.stack_sizes[each] for each in order] if contest.stack_sizes else None
        options, seed = contest.rules.as_json(), chance.randbytes(32)
        dealt = Round.deal(count, contest.preset, options, seed, stack_sizes=sizes)
        try:
            simulation = Simulation(
                dealt._named([names[each] for each in order]),
                [strategies[each].sit() for each in order],
                [contest.paces[each] for each in order],
                chance,
            )
            seats = simulation.play()["seats"]
        except Blunder as blunder:
            cause = blunder.__cause__
            raise Blunder(f"In round {number * count + turn + 1}, {blunder}") from cause
        winners = sum(seat["round_wins"] for seat in seats)
        for each, seat in zip(order, seats, strict=True):
            deal.shares_won[each] += seat["round_wins"] / winners / count
            deal.points[each] += seat["total"] / count
        if contest.keeps_records:
            deal.records.append(simulation.record() + b"\n")
    return deal


def usernames_of(strategies: Sequence[Source]) -> list[str]:
    """A name of its own for each: its file's, with as much of its path as tells it apart."""
    paths = [Path(name_of(each)).with_suffix("").parts for each in strategies]
    names: list[str] = []
    for own in paths:
        endings = (own[-length:] for length in range(1, len(own) + 1))
        others = [each for each in paths if each != own]
        unique = next((it for it in endings if all(o[-len(it) :] != it for o in others)), own)
        stem = str(Path(*unique))[-90:]
        numbered = (stem if number == 1 else f"{stem}-{number}" for number in range(1, 99))
        names.append(next(name for name in numbered if name not in names))
    return names


class Tally:
    """Running sums, so that any number of deals takes the same memory."""

    def __init__(self, strategies: Sequence[Source]) -> None:
        names = self._names = list(map(name_of, strategies))
        self._deals = 0
        self._shares, self._squares, self._points = ([0.0] * len(names) for _ in range(3))

    def add(self, deal: Deal) -> None:
        self._deals += 1
        for index, share in enumerate(deal.shares_won):
            self._shares[index] += share
            self._squares[index] += share**2
            self._points[index] += deal.points[index]

    @property
    def rounds(self) -> int:
        return self._deals * len(self._names)

    def as_json(self) -> dict[str, Any]:
        seats = [{**it._asdict(), "interval": list(it.interval)} for it in self.standings()]
        return {"rounds": self.rounds, "seats": seats}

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
