"""A game of one round in simulated time, told to its strategies as the server would."""

import hashlib
from collections.abc import Sequence
from random import Random
from typing import Any

import orjson

from games.engine import RULES_VERSION
from games.engine.deal import is_a_handicap
from games.engine.moves import PROGRESS, Move
from games.engine.view import cards_view, pile_view
from ligretto.round import Round
from ligretto.setting import moment
from ligretto.strategy import Json, Seated
from ligretto_client import Refused

MOST_MOVES = 20_000


class Simulation:
    """A seat chooses, and its move arrives about `pace` seconds later. So it can lose a race."""

    def __init__(
        self, dealt: Round, seated: Sequence[Seated], paces: Sequence[float], chance: Random
    ) -> None:
        self.round = self._dealt = dealt
        self._seated, self._paces, self._chance = seated, paces, chance
        self._listeners = [each for each in seated if each.wants_events]
        self._now, self._idle_at = 0.0, 0.0
        self._events: list[tuple[Json, float]] = []
        # Of each play, by pile and value: its seq and time.
        self._laid: dict[tuple[int | None, int], tuple[int, float]] = {}
        self._races: dict[tuple[int, int, str], Json] = {}

    def play(self) -> Any:
        """Plays the round, and returns the Game as it has ended."""
        game: Any = self.round.game()
        dealt = {name: game["round"][name] for name in ("commitment", "cards")}
        seating = {"seats": game["seats"], "host": 0, "clock": self._new_clock()}
        self._tell(game["seq"], {"type": "round_started", "round": 1, **dealt, **seating})
        planned: dict[int, tuple[float, int, Move]] = {}
        to_ask = seats = self.round.seats
        while self.round.result is None:
            for seat in to_ask:
                if move := self._seated[seat].choose(
                    {**self.round.game(seat), "clock": {**self._clock}}
                ):
                    due = self._now + self._paces[seat] * self._chance.uniform(0.7, 1.3)
                    planned[seat] = due, seat, move
            due, seat, move = min(planned.values(), default=(self._idle_at, 0, None))
            if move is None or due >= self._idle_at or len(self._events) > MOST_MOVES:
                self._now, self.round = self._idle_at, self.round._timed_out()
                break
            self._now = due
            del planned[seat]
            was_made = self._make(seat, move)
            to_ask = tuple(each for each in seats if each not in planned) if was_made else (seat,)
        return self._end()

    def _make(self, seat: int, move: Move) -> bool:
        try:
            self.round, made = self.round._judged(seat, move)
        except Refused as refusal:
            if refusal.code == "too_late" and refusal.problem["by"] != seat:
                self._note_race(seat, move, refusal.problem)
            self._seated[seat].refused(move, refusal.code, refusal.detail)
            return False
        self._seated[seat].accepted()
        event = {"type": "move", "round": 1, "seat": seat, "move": made.as_json()}
        if self._listeners:
            table = self.round._table
            event |= {"cards": cards_view(table, seat), "pile": pile_view(table, made.pile)}
        if made.type in PROGRESS:
            event["clock"] = self._new_clock()
        self._tell(self.round._seq, event)
        if made.type == "play" and made.card:
            self._laid[made.pile, made.card.value] = self.round._seq, self._now
        return True

    def _note_race(self, seat: int, move: Move, lost: Json) -> None:
        assert move.card is not None
        seq, won_at = self._laid[lost["pile"], move.card.value]
        race = {"card": move.card, "pile": lost["pile"], "winner": lost["by"], "loser": seat}
        margin_ms = round(1000 * (self._now - won_at))
        self._races.setdefault((seq, seat, move.card), {**race, "seq": seq, "margin_ms": margin_ms})

    def _new_clock(self) -> Json:
        self._idle_at = self._now + (self.round._rules.idle_seconds or 3600)
        self._clock = {"type": "idle", "ends_at": moment(self._idle_at)}
        return self._clock

    def _tell(self, seq: int, event: Json) -> None:
        event["seq"] = seq
        self._events.append((event, self._now))
        if self._listeners:  # writing the time is slow, so only then
            event["at"] = moment(self._now)
        for listener in self._listeners:
            listener.see(event)

    def _end(self) -> Any:
        game: Any = self.round.game()
        ended = {"type": "round_ended", "round": 1, "result": game["round"]["result"]}
        self._tell(game["seq"] - 1, {**ended, "seats": game["seats"], "host": 0, "clock": None})
        outcome = {name: game[name] for name in ("status", "winners")}
        self._tell(game["seq"], {"type": "game_ended", **outcome})
        return game

    def record(self) -> bytes:
        """The game's record. Call `play` first."""
        # Only now, since they bring much of Django with them.
        from games.history.replay import checksum
        from games.shapes.record import FORMAT, HANDICAP_VERSION, PLAIN_VERSION, RecordedGame

        game: Any = self.round.game()
        (started, _), *moves, (ended, ended_at), _ = self._events
        played: Any = {
            "number": 1,
            "commitment": started["commitment"],
            "set_deal": False,
            "started_seq": started["seq"],
            "started_at": moment(0),
            "decks": [
                {"seat": seat, "cards": (*(card for [card] in its.row), *its.stack, *its.hand)}
                for seat, its in self._dealt._table.seats.items()
            ],
            "moves": [
                {"seq": it["seq"], "at": moment(at), "seat": it["seat"], "move": it["move"]}
                for it, at in moves
            ],
        }
        if is_a_handicap(stack_sizes := [seat["stack_size"] for seat in game["seats"]]):
            played["stack_sizes"] = stack_sizes
        ending = {
            "ended_seq": ended["seq"],
            "ended_at": moment(ended_at),
            "result": ended["result"],
        }
        races = sorted(self._races.values(), key=lambda race: (race["seq"], race["margin_ms"]))
        record: Json = {
            "format": FORMAT,
            "version": HANDICAP_VERSION if "stack_sizes" in played else PLAIN_VERSION,
            "rules_version": RULES_VERSION,
            "game": {name: game[name] for name in RecordedGame.__annotations__},
            "departures": [],
            "rounds": [{**played, **ending, "races": races, "checksum": checksum(played)}],
        }
        # Runs with one seed share their deals, so only the whole game can tell theirs apart.
        record["game"]["id"] = hashlib.sha256(orjson.dumps(record)).hexdigest()[:16]
        return orjson.dumps(record)
