"""A game of one round, on the engine alone and in simulated time, told as the server would."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

from games.bot_kit.strategy import Seated
from games.engine import RULES_VERSION, scoring
from games.engine.cards import BACKS
from games.engine.deal import deal, is_a_handicap, shuffled_decks
from games.engine.errors import Refusal
from games.engine.judge import judge
from games.engine.moves import PROGRESS, Move
from games.engine.rules import Rules
from games.engine.shuffle import commitment
from games.engine.view import cards_view, pile_view, result_view, table_view
from ligretto_client import apply_event
from ligretto_site.core.json import Json, timestamp

# Every simulated game begins then, so that a seed always gives the same records.
EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
MOST_MOVES = 20_000


class Simulation:
    """A seat chooses, and its move arrives about `pace` seconds later. So it can lose a race."""

    def __init__(
        self,
        rules: Rules,
        preset: str,
        seated: Sequence[Seated],
        paces: Sequence[float],
        stack_sizes: Sequence[int],
        chance: Random,
        turn: int,
    ) -> None:
        """`turn` tells apart the games that are played with one deal."""
        self._rules, self._seated, self._paces, self._chance = rules, seated, paces, chance
        self._stack_sizes = stack_sizes
        seed, seats, row_size = (
            chance.randbytes(32),
            range(len(seated)),
            rules.row_size_for(len(seated)),
        )
        self._decks = shuffled_decks(rules, row_size, seed, seats, stack_sizes)
        self.table = deal(rules, row_size, seed, self._decks, stack_sizes)
        self._listeners = [each for each in seated if each.wants_events]
        self._now, self._idle_at = 0.0, 0.0
        self._events: list[tuple[Json, float]] = []
        # Of each play, by pile and value: its seq and time.
        self._laid: dict[tuple[int | None, int], tuple[int, float]] = {}
        self._races: dict[tuple[int, int, str], Json] = {}
        self._game: Any = {
            "id": commitment(seed + bytes([turn]))[:16],
            "name": "",
            "visibility": "public",
            "set_deals": False,
            "imported": False,
            "part_of": None,
            "club": None,
            "created_at": _at(0),
            "ended_at": None,
            "status": "lobby",
            "host": 0,
            "you": None,
            "preset": preset,
            "rules": rules.as_json(),
            "seats": self._seats([scoring.Standing(seat) for seat in seats]),
            "pauses": 0,
            "winners": [],
            "seq": len(seated),
            "invite": None,
            "watch": None,
            "imported_by_you": False,
            "invited": [],
            "round": None,
            "clock": None,
            "pause": None,
            "deal_at": None,
            "signed_here": False,
            "rematch": None,
        }

    def play(self) -> list[scoring.Standing]:
        dealt = {
            "commitment": commitment(self.table.seed),
            "cards": table_view(self.table)["cards"],
        }
        seating = {"seats": self._game["seats"], "host": 0}
        self._tell(
            {"type": "round_started", "round": 1, **dealt, **seating, "clock": self._new_clock()}
        )
        planned: dict[int, tuple[float, int, Move]] = {}
        to_ask = list(range(len(self._seated)))
        while self.table.ending is None:
            for seat in to_ask:
                self._game["you"] = seat
                if move := self._seated[seat].choose(self._game):
                    due = self._now + self._paces[seat] * self._chance.uniform(0.7, 1.3)
                    planned[seat] = due, seat, move
            due, seat, move = min(planned.values(), default=(self._idle_at, 0, None))
            if move is None or due >= self._idle_at or len(self._events) > MOST_MOVES:
                self._now, self.table = self._idle_at, self.table.ended("timeout")
                break
            self._now = due
            del planned[seat]
            was_made = self._make(seat, move)
            to_ask = [each for each in self._decks if each not in planned] if was_made else [seat]
        return self._end()

    def _make(self, seat: int, move: Move) -> bool:
        try:
            self.table, made = judge(self._rules, self.table, seat, move)
        except Refusal as refusal:
            if refusal.code == "too_late" and refusal.by != seat:
                self._note_race(seat, move, refusal)
            self._seated[seat].refused(move, refusal.code, refusal.detail)
            return False
        self._seated[seat].accepted()
        event = {
            "type": "move",
            "round": 1,
            "seat": seat,
            "move": made.as_json(),
            "cards": cards_view(self.table, seat),
            "pile": pile_view(self.table, made.pile),
        }
        if made.type in PROGRESS:
            event["clock"] = self._new_clock()
        self._tell(event)
        if made.type == "play" and made.card:
            self._laid[made.pile, made.card.value] = self._game["seq"], self._now
        return True

    def _note_race(self, seat: int, move: Move, refusal: Refusal) -> None:
        assert move.card is not None
        seq, won_at = self._laid[refusal.pile, move.card.value]
        race = {"card": move.card, "pile": refusal.pile, "winner": refusal.by, "loser": seat}
        margin_ms = round(1000 * (self._now - won_at))
        self._races.setdefault((seq, seat, move.card), {**race, "seq": seq, "margin_ms": margin_ms})

    def _new_clock(self) -> Json:
        self._idle_at = self._now + (self._rules.idle_seconds or 3600)
        return {"type": "idle", "ends_at": _at(self._idle_at)}

    def _tell(self, event: Any) -> None:
        event["seq"] = self._game["seq"] + 1
        self._game = apply_event(self._game, event)
        self._events.append((event, self._now))
        if self._listeners:  # writing the time is slow, so only then
            event["at"] = _at(self._now)
        for listener in self._listeners:
            listener.see(event)

    def _end(self) -> list[scoring.Standing]:
        standings = scoring.after_round(
            [scoring.Standing(seat) for seat in self._decks], scoring.scores(self.table)
        )
        seating = {"seats": self._seats(standings), "host": 0, "clock": None}
        self._tell(
            {"type": "round_ended", "round": 1, "result": result_view(self.table), **seating}
        )
        winners = scoring.winners(self._rules.goal, standings)
        self._tell(
            {"type": "game_ended", "status": "finished", "winners": winners, "at": _at(self._now)}
        )
        return standings

    def _seats(self, standings: Sequence[scoring.Standing]) -> list[Json]:
        names = [Path(each.strategy.name).stem[:100] for each in self._seated]
        fixed = {"bot": None, "automated": True}
        return [
            {**each._asdict(), "username": name, "back": back, "stack_size": size, **fixed}
            for each, name, back, size in zip(
                standings, names, BACKS, self._stack_sizes, strict=False
            )
        ]

    def record(self) -> Json:
        """The game's record. Call `play` first."""
        # Only now, since they bring much of Django with them.
        from games.history.replay import checksum
        from games.shapes.record import FORMAT, HANDICAP_VERSION, PLAIN_VERSION, RecordedGame

        (started, _), *moves, (ended, ended_at), _ = self._events
        played: Any = {
            "number": 1,
            "commitment": started["commitment"],
            "set_deal": False,
            "started_seq": started["seq"],
            "started_at": _at(0),
            "decks": [{"seat": seat, "cards": deck} for seat, deck in self._decks.items()],
            "moves": [
                {"seq": event["seq"], "at": _at(at), "seat": event["seat"], "move": event["move"]}
                for event, at in moves
            ],
        }
        if is_a_handicap(self._stack_sizes):
            played["stack_sizes"] = self._stack_sizes
        ending = {"ended_seq": ended["seq"], "ended_at": _at(ended_at), "result": ended["result"]}
        races = sorted(self._races.values(), key=lambda race: (race["seq"], race["margin_ms"]))
        return {
            "format": FORMAT,
            "version": HANDICAP_VERSION if "stack_sizes" in played else PLAIN_VERSION,
            "rules_version": RULES_VERSION,
            "game": {name: self._game[name] for name in RecordedGame.__annotations__},
            "departures": [],
            "rounds": [{**played, **ending, "races": races, "checksum": checksum(played)}],
        }


def _at(seconds: float) -> str:
    return timestamp(EPOCH + timedelta(seconds=seconds))
