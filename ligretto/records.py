"""Reading records of games, and playing them again."""

from collections.abc import Iterator
from heapq import merge
from os import PathLike
from pathlib import Path
from typing import Any

from games.engine import scoring
from games.engine.cards import parse_deck
from games.engine.deal import deal
from games.engine.judge import without
from games.engine.rules import likely_preset, parse_rules
from games.engine.table import STACK_SIZE
from ligretto.round import Round
from ligretto.setting import new_setting
from ligretto_client.types import Move, Record


def read(path: str | PathLike[str]) -> Iterator[Record]:
    """A file's records, each verified as `ligretto verify` does. Raises ValueError, or OSError."""
    # Only now, since the record's schema brings some of Django with it, though none is set up.
    from games.history.reading import verified
    from games.history.replay import Fault

    with Path(path).open("rb") as file:
        try:
            for each in verified(file):
                record: Any = each.record
                yield record
        except Fault as fault:
            raise ValueError(f"{path}: {fault}") from None


def replay(record: Record) -> Iterator[tuple[Round, int, Move]]:
    """Each move of each round, with the Round as it was just before, and the seat that made it."""
    whole: Any = record
    game, departures = whole["game"], whole["departures"]
    standings = [scoring.Standing(seat) for seat in range(len(game["seats"]))]
    for played in whole["rounds"]:
        round = _dealt(game, played, standings)
        during = range(played["started_seq"], played["ended_seq"])
        leaving = [each for each in departures if each["seq"] in during]
        for each in merge(played["moves"], leaving, key=lambda each: each["seq"]):
            table = (
                round._table
                if "move" in each
                else without(round._rules, round._table, each["seat"])
            )
            round = Round(round._setting, round._rules, table, each["seq"] - 1)
            if "move" in each:
                yield round, each["seat"], each["move"]
                round = round.after(each["seat"], each["move"])
        standings = scoring.after_round(standings, scoring.scores(round._table))


def _dealt(game: Any, played: Any, standings: list[scoring.Standing]) -> Round:
    rules = parse_rules(game["rules"])
    decks = {deck["seat"]: parse_deck("deck", deck["cards"]) for deck in played["decks"]}
    sizes = played.get("stack_sizes") or [STACK_SIZE] * len(standings)
    seats = [
        seat | standing._asdict() | {"left": standing.seat not in decks, "stack_size": size}
        for seat, standing, size in zip(game["seats"], standings, sizes, strict=True)
    ]
    kept = {name: game[name] for name in ("id", "name", "created_at", "set_deals")}
    kept |= {"preset": game.get("preset") or likely_preset(rules), "pauses": game.get("pauses", 0)}
    setting = new_setting(rules, played["commitment"], seats, played["number"], **kept)
    seed = bytes.fromhex(played["result"]["seed"])
    table = deal(rules, rules.row_size_for(len(seats)), seed, decks, sizes)
    return Round(setting, rules, table, played["started_seq"])
