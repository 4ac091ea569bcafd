"""Rebuilding a game's database rows from a verified record."""

import hashlib
import string
from collections import deque
from collections.abc import Iterator
from datetime import datetime
from heapq import merge
from itertools import chain, zip_longest
from typing import IO, Any

import orjson

from accounts.usernames import ANONYMOUS
from games.engine import scoring
from games.engine.chances import Step
from games.engine.judge import without
from games.engine.rules import PRESETS, likely_preset, parse_rules
from games.engine.table import STACK_SIZE
from games.engine.view import cards_view, pile_view, result_view, table_view
from games.history import reading
from games.history.replay import Fault
from games.history.review import Setting, steps
from games.history.strict import Timed, moment, timed_departures, timed_round
from games.models import Game, Pause, Race, Round, Seat
from games.shapes.games import Status, Visibility
from games.shapes.record import Record, RecordedPause, RecordedRound
from ligretto_site.core.json import Json, timestamp
from ligretto_site.core.text import one_line

ID_LETTERS = string.ascii_letters + string.digits

# An event as it is sent, and when.
EventAt = tuple[Json, datetime]


class RebuiltGame:
    """A game rebuilt from a record, with every seq kept. Raises Fault if it has no ended round."""

    def __init__(self, record: Record) -> None:
        claimed, rounds = record["game"], record["rounds"]
        if not rounds:
            raise Fault("it has no ended round, so there is nothing to replay")
        self._record, rules = record, parse_rules(claimed["rules"])
        self._setting = Setting(rules, len(claimed["seats"]), record["departures"])
        self.signer = record["signature"]["key"] if "signature" in record else None
        self.size = 1 + max(event.seq for event in _times(record))
        is_finished = claimed["status"] == Status.FINISHED
        preset = claimed.get("preset", "")
        self.game = Game(
            name=claimed["name"],
            visibility=Visibility.PRIVATE,
            options=orjson.dumps(rules.as_json()).decode(),
            preset=preset if preset in PRESETS else likely_preset(rules),
            handicapped=any("stack_sizes" in round for round in rounds),
            rules_version=record["rules_version"],
            set_deals=claimed["set_deals"],
            pauses=claimed.get("pauses", 0),
            casual=True,
            created_at=moment(claimed["created_at"]),
            status=Status.FINISHED if is_finished else Status.CANCELLED,
            winners=claimed["winners"],
            round_number=len(rounds),
            seq=self.size,
            seat_count=len(claimed["seats"]),
        )
        self.game.last_event_at = self.game.created_at
        self.seats = [
            Seat(
                number=number,
                game_created_at=self.game.created_at,
                game_is_over=True,
                bot=seat["bot"] or "",
                claimed_automated=seat.get("automated", False),
                claimed_name="" if seat["bot"] else seat["username"] or ANONYMOUS,
            )
            for number, seat in enumerate(claimed["seats"])
        ]
        self.game.id = self._id()
        self.game.name = one_line(self.game.name)
        for seat in self.seats:
            seat.game, seat.claimed_name = self.game, one_line(seat.claimed_name)

    def _id(self) -> str:
        """Hashes all that is stored into the game's id, so the same record gives the same game."""
        game = self.game
        names = [(seat.bot, seat.claimed_name, seat.claimed_automated) for seat in self.seats]
        digest = hashlib.sha256(orjson.dumps([game.name, game.created_at, game.status, names]))
        # Hash only non-default options, so that an option added later does not change the id.
        usual = parse_rules({}).as_json()
        chosen = {name: it for name, it in game.rules.as_json().items() if it != usual[name]}
        digest.update(orjson.dumps([chosen, game.set_deals]))
        if game.pauses:
            digest.update(orjson.dumps([game.pauses, [each["seat"] for each in self._pauses()]]))
        for seq, at, _ in _times(self._record):
            digest.update(f"{seq} {moment(at).isoformat()}".encode())
        facts = [
            (round["checksum"], round["commitment"], round["result"]["reason"], round["set_deal"])
            for round in self._record["rounds"]
        ]
        races = sorted(tuple(each.values()) for each in self._races())
        digest.update(orjson.dumps([facts, races, [e["seat"] for e in self._record["departures"]]]))
        return "".join(ID_LETTERS[byte % len(ID_LETTERS)] for byte in digest.digest()[:16])

    def _races(self) -> Iterator[Json]:
        names = ("seq", "loser", "card", "winner", "pile", "margin_ms")
        for round in self._record["rounds"]:
            races: Any = round.get("races", ())
            yield from ({name: race[name] for name in names} for race in races)

    def races(self) -> Iterator[Race]:
        return (Race(game=self.game, **race) for race in self._races())

    def _pauses(self) -> Iterator[RecordedPause]:
        return (pause for round in self._record["rounds"] for pause in round.get("pauses", ()))

    def pauses(self) -> Iterator[Pause]:
        for each in self._pauses():
            yield Pause(
                game=self.game,
                seat=each["seat"],
                started_seq=each["started_seq"],
                started_at=moment(each["started_at"]),
                ended_seq=each["ended_seq"],
                ended_at=moment(each["ended_at"]),
            )

    def _pause_events(self) -> Iterator[EventAt]:
        for each in self._pauses():
            ended_at = moment(each["ended_at"])
            started = {"type": "pause_started", "seat": each["seat"], "until": timestamp(ended_at)}
            yield {"seq": each["started_seq"], **started}, moment(each["started_at"])
            yield {"seq": each["ended_seq"], "type": "pause_ended"}, ended_at

    def rounds(self) -> Iterator[Round]:
        for round in self._record["rounds"]:
            result = round["result"]
            yield Round(
                game=self.game,
                number=round["number"],
                commitment=round["commitment"],
                seed=result["seed"],
                decks=[{"seat": deck["seat"], "cards": deck["cards"]} for deck in round["decks"]],
                set_deal=round["set_deal"],
                stack_sizes=round.get("stack_sizes"),
                started_seq=round["started_seq"],
                started_at=moment(round["started_at"]),
                ended_seq=round["ended_seq"],
                ended_at=moment(round["ended_at"]),
                reason=result["reason"],
                caller=result["caller"],
                scores=result["scores"],
            )

    def events(self) -> Iterator[EventAt]:
        """Yields every event, with no gap. It keeps `seats` and `game` up to date as it goes."""
        game, seq = self.game, 0
        # The merge reads ahead only while a pause's event waits, and that needs no seats.
        for event, at in merge(self._recorded(), self._pause_events(), key=lambda it: it[0]["seq"]):
            for seq in range(seq + 1, event["seq"]):  # noqa: B020
                yield {"seq": seq, "at": "", "type": "unrecorded"}, game.last_event_at
            seq, game.last_event_at = event["seq"], at
            yield {**event, "at": timestamp(at)}, at

    def _recorded(self) -> Iterator[EventAt]:
        game, departures = self.game, deque(self._record["departures"])
        times = {seq: at for seq, at, _ in _times(self._record)}
        yield {"seq": 1, "type": "game_created", **self._seating()}, game.created_at

        def leave_before(seq: int, round_number: int) -> Iterator[EventAt]:
            while departures and departures[0]["seq"] < seq:
                left = departures.popleft()
                self.seats[left["seat"]].left = True
                event = {"seq": left["seq"], "seat": left["seat"], "round": round_number}
                yield {**event, "type": "player_left", **self._seating()}, moment(left["at"])

        for round in self._record["rounds"]:
            yield from leave_before(round["started_seq"], round["number"] - 1)
            for step in steps(self._setting, round):
                if step.seat is not None and step.move is None:
                    yield from leave_before(step.seq + 1, round["number"])
                else:
                    yield self._event(round, step), moment(times[step.seq])
        table = step.table
        for left in departures:
            table = without(game.rules, table, left["seat"])
        game.write_table(table)
        yield from leave_before(self.size, game.round_number)
        ended = {"seq": self.size, "status": game.status, "winners": game.winners}
        yield {**ended, "type": "game_ended"}, game.last_event_at

    def _event(self, round: RecordedRound, step: Step) -> Json:
        table, event = step.table, {"seq": step.seq, "round": round["number"]}
        if step.move and step.seat is not None:
            return {
                **event,
                "type": "move",
                "seat": step.seat,
                "move": step.move.as_json(),
                "cards": cards_view(table, step.seat),
                "pile": pile_view(table, step.move.pile),
            }
        if step.seq == round["started_seq"]:
            for seat, size in zip_longest(self.seats, round.get("stack_sizes", ())):
                seat.stack_size = size or STACK_SIZE
            dealt = {"commitment": round["commitment"], "cards": table_view(table)["cards"]}
            return {**event, "type": "round_started", **dealt, **self._seating()}
        standings = scoring.after_round(
            [seat.standing for seat in self.seats], scoring.scores(table)
        )
        for seat, standing in zip(self.seats, standings, strict=True):
            seat.total, seat.round_wins = standing.total, standing.round_wins
        return {**event, "type": "round_ended", "result": result_view(table), **self._seating()}

    def _seating(self) -> Json:
        """Updates the host, and returns an event's seating fields. Storing it fills in `seats`."""
        people = (seat.number for seat in self.seats if not seat.bot and not seat.left)
        self.game.host = next(people, None)
        return {"seats": None, "host": self.game.host}


def rebuilt_games(file: IO[bytes]) -> Iterator[RebuiltGame]:
    for record, _, where in reading.verified(file):
        try:
            rebuilt = RebuiltGame(record)
        except Fault as fault:
            raise Fault(f"{where}{fault}") from None
        yield rebuilt


def _times(record: Record) -> Iterator[Timed]:
    return chain(*map(timed_round, record["rounds"]), timed_departures(record))
