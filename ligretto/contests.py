"""The arena: checking its options, and running it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, nullcontext
from os import PathLike
from typing import Any

from games.engine.rules import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Goal,
    parse_rules,
    standard_table,
)
from games.engine.table import STACK_SIZE
from ligretto.deals import Contest, play_here
from ligretto.round import Round, rules_of
from ligretto.strategy import Source
from ligretto.tally import Tally
from ligretto.workers import play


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
    played = play_here(contest, deals) if cores == 1 else play(contest, deals, cores)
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
    paces, stacks = _for_each_seat("pace", pace, count), _for_each_seat("stack", stack, count)
    if not all(0.01 <= each <= 60 for each in paces):
        raise ValueError("pace: give seconds from 0.01 to 60.")
    Round.deal(count, preset, chosen.as_json(), stack_sizes=stacks)
    return Contest(sources, paces, chosen, seed, keeps_records, preset, stacks)


def _for_each_seat(name: str, given: Any, count: int) -> list[Any]:
    values = list(given) if isinstance(given, Iterable) else [given]
    if len(values) not in (1, count):
        raise ValueError(f"{name}: give one number, or {count}.")
    return (values * count)[:count]


def deals_for(rounds: int, contest: Contest) -> int:
    if rounds < 1:
        raise ValueError("rounds: give at least 1.")
    return -(-rounds // len(contest.strategies))
