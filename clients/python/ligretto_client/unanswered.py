"""Moves whose fate is not known yet, and which of them may be sent now."""

import time
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ligretto_client.connection import Refused

# The server takes 30 moves a second, after a burst of 60. A little of that burst is left spare.
MOVE_SECONDS, BURST_SECONDS = 1 / 30, 1.7
# Refusals after which a move is sent again. It may even have been made.
PASSING = ("unavailable", "rate_limited")


@dataclass(eq=False)
class Sent:
    round: int
    move: Any
    key: str = field(default_factory=lambda: str(uuid.uuid4()))
    # Whether it has been sent on this connection, and whether an event like it has come.
    is_out: bool = False
    is_seen: bool = False
    # Its event's, once it is accepted.
    seq: int | None = None
    # Why it has to be sent again, and since when.
    put_off: Refused | None = None
    put_off_at: float = 0
    refusal: Refused | None = None


class Unanswered:
    def __init__(self) -> None:
        # Oldest first.
        self.moves: list[Sent] = []
        # When the server's allowance of moves will be whole again.
        self._rested_at = 0.0

    def to_send(self) -> Iterator[Sent]:
        """Those to send now. One that the server may put off goes alone, so none overtakes it."""
        for sent in [each for each in self.moves if not each.is_out]:
            now = time.monotonic()
            is_risky = self._rested_at - now > BURST_SECONDS or any(it.put_off for it in self.moves)
            if is_risky and any(each.is_out for each in self.moves):
                return
            self._rested_at = min(max(self._rested_at, now) + MOVE_SECONDS, now + 60 * MOVE_SECONDS)
            sent.is_out = True
            yield sent

    def answered(self, answer: Any, patience: float) -> float | None:
        """Takes an answer's frame. Returns the seconds to wait, if its move is to be sent again."""
        sent = next((each for each in self.moves if each.key == answer["id"]), None)
        if sent is None:
            return None
        if answer["type"] == "accepted":
            sent.seq = answer["seq"]
            return None
        problem = {name: value for name, value in answer.items() if name not in ("type", "id")}
        refusal, seconds = Refused(answer.get("status", 409), problem), answer.get("retry_after", 1)
        sent.put_off_at = sent.put_off_at or time.monotonic()
        if refusal.code in PASSING and time.monotonic() - sent.put_off_at + seconds < patience:
            sent.put_off, sent.is_out = refusal, False
            return float(seconds)
        sent.refusal = refusal
        self.moves.remove(sent)
        return None

    def seen(self, event: Any) -> None:
        """An event can come before its answer, and the view must not make the move twice."""
        made = event["move"]
        exact = (each for each in self.moves if each.seq == event["seq"])
        alike = (
            each
            for each in self.moves
            if not (each.seq or each.is_seen) and each.move.get("type") == made["type"]
            if each.move.get("card") in (None, made.get("card"))
        )
        if sent := next(exact, None) or next(alike, None):
            sent.is_seen = True

    def settle(self, seq: int) -> None:
        """Drops the accepted moves that the game shows by this `seq`."""
        for sent in [each for each in self.moves if each.seq and each.seq <= seq]:
            # A move that was put off, and has now been overtaken, can no longer be made in turn.
            for earlier in self.moves[: self.moves.index(sent)]:
                if earlier.put_off and not earlier.is_seen:
                    earlier.refusal = earlier.put_off
                    self.moves.remove(earlier)
            self.moves.remove(sent)
