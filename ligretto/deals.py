"""Playing each deal once with each strategy in each seat, which takes the luck out."""

import random
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from games.engine.rules import Rules
from ligretto.round import Round
from ligretto.simulation import Simulation
from ligretto.strategy import Blunder, Source, Strategy, name_of, never_moved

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


def batches(contest: Contest, deals: int) -> Iterator[range]:
    size = ROUNDS_A_BATCH // len(contest.strategies)
    return (range(start, min(start + size, deals)) for start in range(0, deals, size))


def play_here(contest: Contest, deals: int) -> Generator[Deal, None, None]:
    callers = random.getstate()
    try:
        for batch in batches(contest, deals):
            yield from play_batch(contest, list(map(Strategy, contest.strategies)), batch)
    finally:
        random.setstate(callers)


def play_batch(contest: Contest, strategies: list[Strategy], deals: range) -> list[Deal]:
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
