"""Whether a seat is absent, so that the others may go on without it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from functools import cached_property
from itertools import zip_longest

from games.models import Outage, Pause

DISCONNECTED_SECONDS = 60
IDLE_SECONDS = 180

# From and until, as Unix times.
Span = tuple[float, float]


class Absence:
    """For a batch of games. It reads the database only once some seat is in doubt."""

    def __init__(self, game_ids: Collection[str], now: datetime) -> None:
        self._game_ids, self._now = game_ids, now.timestamp()

    def of(self, game_id: str, waited_for: Sequence[float], closed_at: datetime | None) -> bool:
        """`waited_for` is the seat's part of that column of its game."""
        waits = list(zip_longest(waited_for[::2], waited_for[1::2], fillvalue=self._now))
        if _length(waits) >= IDLE_SECONDS and _length(waits, self._outages) >= IDLE_SECONDS:
            return True
        if closed_at is None:
            return False
        # One who has acted since their socket closed is there after all.
        away = [(max([closed_at.timestamp(), *waited_for[:1]]), self._now)]
        return (
            _length(away) >= DISCONNECTED_SECONDS
            and _length(away, [*self._outages, *self._pauses[game_id]]) >= DISCONNECTED_SECONDS
        )

    @cached_property
    def _outages(self) -> list[Span]:
        rows = Outage.objects.values_list("began_at", "ended_at")
        return [(began.timestamp(), ended.timestamp()) for began, ended in rows]

    @cached_property
    def _pauses(self) -> dict[str, list[Span]]:
        by_game = defaultdict(list)
        for pause in Pause.objects.filter(game__in=self._game_ids):
            until = pause.ended_at.timestamp() if pause.ended_at else self._now
            by_game[pause.game_id].append((pause.started_at.timestamp(), until))
        return by_game


def _length(spans: Iterable[Span], left_out: Sequence[Span] = ()) -> float:
    """The seconds in these spans, but for those in any that is left out. Those may overlap."""
    seconds = 0.0
    for start, end in spans:
        for gap_start, gap_end in sorted(left_out):
            seconds += max(0, min(gap_start, end) - start)
            start = max(start, gap_end)
        seconds += max(0, end - start)
    return seconds
