"""Refusing a record whose moves keep the rules, but which no server could have written."""

from bisect import bisect
from collections import Counter, deque
from collections.abc import Iterator
from datetime import UTC, datetime
from heapq import merge
from typing import NamedTuple

from games import limits
from games.engine import scoring
from games.engine.rules import FEWEST_PLAYERS
from games.history.replay import Fault, Replay
from games.shapes.record import HANDICAP_VERSION, Departure, Heading, PlayedRound, RecordedRound

LONGEST_NAME = 100
# A game may go a little past its limit as it ends.
MOST_EVENTS = 2 * limits.EVENTS_IN_A_GAME.most


class Timed(NamedTuple):
    """An event that a record names, and where in the record it is."""

    seq: int
    at: str
    where: str


def timed_round(round: RecordedRound) -> Iterator[Timed]:
    where = f"round {round['number']}"
    yield Timed(round["started_seq"], round["started_at"], where)
    moves = (
        Timed(made["seq"], made["at"], f"{where}, move {count}")
        for count, made in enumerate(round["moves"], start=1)
    )
    pauses = []
    for count, pause in enumerate(round.get("pauses", ()), start=1):
        pauses.append(Timed(pause["started_seq"], pause["started_at"], f"{where}, pause {count}"))
        pauses.append(Timed(pause["ended_seq"], pause["ended_at"], f"{where}, pause {count}"))
    yield from merge(moves, pauses)
    yield Timed(round["ended_seq"], round["ended_at"], where)


def timed_departures(heading: Heading) -> Iterator[Timed]:
    return (Timed(left["seq"], left["at"], "departures") for left in heading["departures"])


def moment(text: str, where: str = "") -> datetime:
    try:
        read = datetime.fromisoformat(text)
        if read.tzinfo and 1900 < read.year < 3000:
            return read.astimezone(UTC)
    except ValueError:
        pass
    raise Fault(f"{where}: its time is not one such as 2026-01-31T18:04:05Z")


class StrictReplay(Replay):
    """A replay that also checks names, times, departures and the status."""

    def __init__(self, heading: Heading) -> None:
        super().__init__(heading)
        _check_name(self.game["name"], "game")
        for number, seat in enumerate(self.game["seats"]):
            _check_name(seat["username"], f"seat {number}")
        self._version = heading["version"]
        self._left_at = _leavers(heading)
        self._untimed = deque(timed_departures(heading))
        # The first event is the game's creation.
        self._latest_seq, self._latest_at = 1, moment(self.game["created_at"], "game")
        # The seq of the current round's deal, or None once that round is scored.
        self._dealt_at: int | None = None
        self._won_by_a_call = False
        self._paused: Counter[int] = Counter()

    def play(self, round: PlayedRound, seed: bytes) -> None:
        self._dealt_at = round["started_seq"]
        super().play(round, seed)

    def leave(self, departure: Departure, where: str) -> None:
        """Applies a departure, refusing one between a round's end and its immediate scoring."""
        is_unscored = self._dealt_at is not None and departure["seq"] > self._dealt_at
        if is_unscored and self.table is not None and self.table.ending:
            raise Fault(f"{where}: seat {departure['seat']} leaves after its last move ended it")
        super().leave(departure, where)

    def score(self, round: RecordedRound) -> None:
        super().score(round)
        if "stack_sizes" in round and self._version < HANDICAP_VERSION:
            raise Fault(f"round {round['number']}: a handicap needs version {HANDICAP_VERSION}")
        self._dealt_at = None
        self._won_by_a_call = round["result"]["reason"] == "called" and self.match_is_over()
        departures = []
        while self._untimed and self._untimed[0].seq <= round["ended_seq"]:
            departures.append(self._untimed.popleft())
        for event in merge(timed_round(round), departures):
            self._follow(event)
        for count, race in enumerate(round.get("races", ()), start=1):
            if self._left_at.get(race["loser"], MOST_EVENTS) < race["seq"]:
                raise Fault(f"round {round['number']}, race {count}: its loser had left")
        self._check_pauses(round)

    def _check_pauses(self, round: RecordedRound) -> None:
        moves = [made["seq"] for made in round["moves"]]
        for count, pause in enumerate(round.get("pauses", ()), start=1):
            seat, where = pause["seat"], f"round {round['number']}, pause {count}"
            if bisect(moves, pause["started_seq"]) != bisect(moves, pause["ended_seq"]):
                raise Fault(f"{where}: a move is made during it")
            has_left = self._left_at.get(seat, MOST_EVENTS) < pause["started_seq"]
            if has_left or not 0 <= seat < len(self.standings):
                raise Fault(f"{where}: seat {seat} is not in the game")
            self._paused[seat] += 1
            if self._paused[seat] > self.game.get("pauses", 0):
                raise Fault(f"{where}: seat {seat} has no pause left")

    def check_outcome(self) -> None:
        for event in self._untimed:
            self._follow(event)
        self._check_last_departures()
        super().check_outcome()
        self._check_status()

    def _follow(self, event: Timed) -> None:
        at = moment(event.at, event.where)
        if not self._latest_seq < event.seq < MOST_EVENTS:
            raise Fault(f"{event.where}: it is out of order, or later than any game goes")
        if at < self._latest_at:
            raise Fault(f"{event.where}: its time is before that of the event before it")
        self._latest_seq, self._latest_at = event.seq, at

    def _check_last_departures(self) -> None:
        """Checks the departures after the last ended round, which no later round contradicts."""
        standings = list(self.standings)
        for departure in self.departures:
            seat = departure["seat"]
            if scoring.match_is_over(self.rules.goal, standings, self.rounds):
                raise Fault(f"departures: seat {seat} leaves after the game has ended")
            standings[seat] = standings[seat]._replace(left=True)

    def _check_status(self) -> None:
        status = self.game["status"]
        if self.rounds:
            holds = status != "lobby" and not (status == "cancelled" and self._won_by_a_call)
        elif status == "playing":
            holds = len(self.standings) - len(self._left_at) >= FEWEST_PLAYERS
        else:
            holds = status != "scoring" and not self._left_at
        if not holds:
            raise Fault(f"game: it cannot be {status}, with these rounds and departures")


def _leavers(heading: Heading) -> dict[int, int]:
    """The seq at which each seat left."""
    left_at: dict[int, int] = {}
    for departure in heading["departures"]:
        seat = departure["seat"]
        if seat in left_at or not 0 <= seat < len(heading["game"]["seats"]):
            raise Fault(f"departures: seat {seat} leaves, but is not in the game")
        if any(departure["seq"] <= seq for seq in left_at.values()):
            raise Fault("departures: they are out of order")
        left_at[seat] = departure["seq"]
    return left_at


def _check_name(text: str, where: str) -> None:
    if len(text) > LONGEST_NAME or any(c == "\0" or "\ud800" <= c <= "\udfff" for c in text):
        raise Fault(f"{where}: its name is not text of at most {LONGEST_NAME} characters")
