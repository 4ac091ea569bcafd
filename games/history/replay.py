"""Playing a record again by the rules. It needs no server and no database."""

import hashlib
from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any

from games.engine import scoring
from games.engine.cards import CARDS, Deck, parse_deck
from games.engine.deal import deal, shuffled_decks
from games.engine.errors import Malformed, Refusal
from games.engine.judge import judge, without
from games.engine.moves import Move
from games.engine.rules import parse_rules
from games.engine.shuffle import commitment
from games.engine.table import Table
from games.engine.view import result_view
from games.shapes.record import Departure, Heading, PlayedRound, RecordedRound, TimedMove

# The endings that people or clocks bring about, so that no replay can find them.
DECLARED = ("aborted", "timeout", "stopped")


class Fault(Exception):
    """The first error found in a record, described in one line."""


def checksum(round: PlayedRound) -> str:
    """Hashes decks and moves, to catch what rules cannot: a lost flip, or unseen cards swapped."""
    lines = [" ".join(deck["cards"]) for deck in round["decks"]]
    if "stack_sizes" in round:
        lines.append(" ".join(["stacks", *map(str, round["stack_sizes"])]))
    lines += [f"{m['seq']} {m['seat']} {move_of(m['move'])}" for m in round["moves"]]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


class Replay:
    def __init__(self, heading: Heading) -> None:
        self.game = heading["game"]
        try:
            self.rules = parse_rules(self.game["rules"])
        except Malformed as error:
            raise Fault(f"rules: {error}") from None
        self.standings = [scoring.Standing(seat) for seat in range(len(self.game["seats"]))]
        self.table: Table | None = None
        self.rounds = self.moves = 0
        self._seq = 0
        # The departures that the replay has yet to reach.
        self.departures = deque(heading["departures"])

    def verify(self, rounds: Iterable[RecordedRound]) -> None:
        for round in rounds:
            self.play(round, bytes.fromhex(round["result"]["seed"]))
            self.score(round)
        self.check_outcome()

    def play(self, round: PlayedRound, seed: bytes) -> None:
        """Deal a round and make its moves."""
        where = f"round {self.rounds + 1}"
        if round["number"] != self.rounds + 1:
            raise Fault(f"{where}: it is missing, and round {round['number']} stands in its place")
        self.advance_to(round["started_seq"], where)
        if self.match_is_over():
            raise Fault(f"{where}: the match was already over")
        if commitment(seed) != round["commitment"]:
            raise Fault(f"{where}: the seed does not match the commitment")

        row_size = self.rules.row_size_for(len(self.standings))
        stack_sizes = round.get("stack_sizes")
        if stack_sizes is not None and len(stack_sizes) != len(self.standings):
            raise Fault(f"{where}: its stack_sizes should have a size for each seat")
        decks = self._decks(round, seed, row_size, where)
        self.table = deal(self.rules, row_size, seed, decks, stack_sizes)
        for count, made in enumerate(round["moves"], start=1):
            self._make(made, f"{where}, move {count} (seq {made['seq']})")

    def _decks(self, round: PlayedRound, seed: bytes, row_size: int, where: str) -> dict[int, Deck]:
        seats = [standing.seat for standing in self.standings if not standing.left]
        if [deck["seat"] for deck in round["decks"]] != seats:
            raise Fault(f"{where}: it should have a deck for each of seats {seats}")
        try:
            decks = {d["seat"]: parse_deck(f"seat {d['seat']}", d["cards"]) for d in round["decks"]}
        except Malformed as error:
            raise Fault(f"{where}, {error}") from None
        if round["set_deal"] and self.game["set_deals"]:
            return decks
        dealt = shuffled_decks(self.rules, row_size, seed, seats, round.get("stack_sizes"))
        for seat, deck in dealt.items():
            if decks[seat] != deck:
                raise Fault(f"{where}: seat {seat}'s deck is not the one that the seed deals")
        return decks

    def _make(self, made: TimedMove, where: str) -> None:
        self.advance_to(made["seq"], where)
        assert self.table is not None
        seat, recorded = made["seat"], move_of(made["move"])
        if seat not in self.table.seats or seat in self.table.left:
            raise Fault(f"{where}: seat {seat} is not in the game")
        if recorded.type in ("play", "build") and recorded.card is None:
            raise Fault(f"{where}: there is no such card")
        try:
            self.table, judged = judge(self.rules, self.table, seat, recorded)
        except Refusal as refusal:
            raise Fault(f"{where}: seat {seat}'s {recorded} is refused: {refusal.code}") from None
        if judged.as_json() != made["move"]:
            raise Fault(f"{where}: the rules make it {judged}, not {recorded}")
        self.moves += 1

    def score(self, round: RecordedRound) -> None:
        where, result = f"round {round['number']}", round["result"]
        self.advance_to(round["ended_seq"], where)
        assert self.table is not None
        if self.table.ending is None and result["reason"] in DECLARED:
            self.table = self.table.ended(result["reason"])
        replayed = result_view(self.table)
        if replayed is None:
            raise Fault(f"{where}: its moves do not end it as {result['reason']}")
        for name in ("reason", "caller", "scores"):
            if result[name] != replayed[name]:
                raise Fault(f"{where}: its {name} should be {replayed[name]}")
        if round["checksum"] != checksum(round):
            raise Fault(f"{where}: a card or a move was changed, for the checksum does not match")
        self._check_races(round, where)
        self.standings = scoring.after_round(self.standings, scoring.scores(self.table))
        self.rounds += 1

    def _check_races(self, round: RecordedRound, where: str) -> None:
        """Checks that each race was lost to a real play. That it took place cannot be proved."""
        assert self.table is not None
        plays = {made["seq"]: made for made in round["moves"] if made["move"]["type"] == "play"}
        seen = set()
        for count, race in enumerate(round.get("races", ()), start=1):
            won, card = plays.get(race["seq"]), CARDS.get(race["card"])
            laid = move_of(won["move"]) if won else None
            holds = (
                won
                and laid
                and laid.card
                and card
                and (won["seat"], laid.pile) == (race["winner"], race["pile"])
                and (card == laid.card or card.value == laid.card.value == 1)
                and race["loser"] in self.table.seats.keys() - {race["winner"]}
                and 0 <= race["margin_ms"] < 2**31
                and (key := (race["seq"], race["loser"], card)) not in seen
            )
            if not holds:
                raise Fault(
                    f"{where}, race {count} (seq {race['seq']}): no such race can have been run"
                )
            seen.add(key)

    def advance_to(self, seq: int, where: str) -> None:
        """Moves on to event `seq`, checking the order and applying earlier departures."""
        if seq <= self._seq:
            raise Fault(f"{where}: it is out of order")
        self._seq = seq
        while self.departures and self.departures[0]["seq"] < seq:
            self.leave(self.departures.popleft(), where)

    def leave(self, departure: Departure, where: str) -> None:
        seat = departure["seat"]
        if self.table is None or seat not in self.table.seats or seat in self.table.left:
            raise Fault(f"{where}: seat {seat} leaves, but is not in the game")
        self.standings[seat] = self.standings[seat]._replace(left=True)
        self.table = without(self.rules, self.table, seat)

    def check_outcome(self) -> None:
        """Compare the game's totals and winners with those of the rounds played so far."""
        left = {departure["seat"] for departure in self.departures}
        standings = [each._replace(left=each.left or each.seat in left) for each in self.standings]
        for standing, seat in zip(standings, self.game["seats"], strict=True):
            for name, replayed in standing._asdict().items():
                if seat.get(name) != replayed:
                    raise Fault(f"seat {standing.seat}: its {name} should be {replayed}")

        status, goal = self.game["status"], self.rules.goal
        over = self.rounds > 0 and scoring.match_is_over(goal, standings, self.rounds)
        if status != "cancelled" and over != (status == "finished"):
            raise Fault(f"game: it is {status}, but after round {self.rounds} it should not be")
        winners = scoring.winners(goal, standings) if status == "finished" else []
        if self.game["winners"] != winners:
            raise Fault(f"game: its winners should be {winners}")

    def match_is_over(self) -> bool:
        enough_seats = len(self.standings) > 1
        goal = self.rules.goal
        return not enough_seats or scoring.match_is_over(goal, self.standings, self.rounds)


def move_of(made: Mapping[str, Any]) -> Move:
    return Move(made["type"], CARDS.get(made.get("card", "")), made.get("pile"), made.get("slot"))
