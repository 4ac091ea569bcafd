"""The review of a round: a pure function of its record."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from heapq import merge
from operator import add
from statistics import median
from typing import Any, NamedTuple

from games.engine.cards import parse_deck
from games.engine.chances import Step, chances
from games.engine.deal import deal
from games.engine.judge import judge, without
from games.engine.rules import Rules
from games.history.replay import move_of
from games.shapes.record import Departure, EndedRound
from games.shapes.review import MissedChance, Race, RoundReview, SeatReview


class Setting(NamedTuple):
    """What a round needs to know of its game."""

    rules: Rules
    seats: int
    departures: Sequence[Departure]


class Tally(NamedTuple):
    """One seat's reaction times, missed chances and races, for a round or for several."""

    reactions: tuple[int, ...] = ()
    missed: int = 0
    races_won: int = 0
    races_lost: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(add, self, other))

    @property
    def median_reaction_ms(self) -> int | None:
        return round(median(self.reactions)) if self.reactions else None

    def as_json(self, seat: int) -> SeatReview:
        return {
            "seat": seat,
            "taken": len(self.reactions),
            "missed": self.missed,
            "median_reaction_ms": self.median_reaction_ms,
            "races_won": self.races_won,
            "races_lost": self.races_lost,
        }


class Review(NamedTuple):
    tallies: dict[int, Tally]
    races: list[Race]
    missed: list[MissedChance]

    def as_json(self) -> RoundReview:
        seats = [tally.as_json(seat) for seat, tally in self.tallies.items()]
        return {"seats": seats, "races": self.races, "missed": self.missed}


def review(setting: Setting, round: EndedRound) -> Review:
    reactions: dict[int, list[int]] = {deck["seat"]: [] for deck in round["decks"]}
    races, missed = round.get("races", []), []
    for seat, card, from_seq, to_seq, ms, because in chances(steps(setting, round)):
        if because is None:
            reactions[seat].append(ms)
        else:
            missed.append(
                MissedChance(
                    seat=seat, card=card, from_seq=from_seq, to_seq=to_seq, ms=ms, because=because
                )
            )
    tallies = {
        seat: Tally(
            tuple(its),
            sum(each["seat"] == seat for each in missed),
            sum(race["winner"] == seat for race in races),
            sum(race["loser"] == seat for race in races),
        )
        for seat, its in reactions.items()
    }
    return Review(tallies, races, missed)


def stopwatch(round: EndedRound) -> Callable[[str], float]:
    """Returns a function from a timestamp to milliseconds of play since the deal, less pauses."""
    read = datetime.fromisoformat
    dealt_at = read(round["started_at"])
    pauses = [
        (read(each["started_at"]), read(each["ended_at"])) for each in round.get("pauses", ())
    ]

    def ms(at: str) -> float:
        then = read(at)
        paused = sum((min(end, then) - start for start, end in pauses if start < then), timedelta())
        return 1000 * (then - dealt_at - paused).total_seconds()

    return ms


def steps(setting: Setting, round: EndedRound) -> Iterator[Step]:
    """The table after the deal, after each move and at the end, for a verified round."""
    rules, ms = setting.rules, stopwatch(round)
    decks = {deck["seat"]: parse_deck("deck", deck["cards"]) for deck in round["decks"]}
    seed = bytes.fromhex(round["result"]["seed"])
    table = deal(rules, rules.row_size_for(setting.seats), seed, decks, round.get("stack_sizes"))
    yield Step(round["started_seq"], 0, table)

    during = range(round["started_seq"], round["ended_seq"])
    departures = [each for each in setting.departures if each["seq"] in during]
    happenings: Any = merge(round["moves"], departures, key=lambda each: each["seq"])
    for each in happenings:
        if "move" in each:
            table, move = judge(rules, table, each["seat"], move_of(each["move"]))
        else:
            table, move = without(rules, table, each["seat"]), None
        yield Step(each["seq"], ms(each["at"]), table, each["seat"], move)

    if table.ending is None:
        table = table.ended(round["result"]["reason"])
    yield Step(round["ended_seq"], ms(round["ended_at"]), table)
