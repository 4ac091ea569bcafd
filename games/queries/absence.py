"""Whether a seat is absent, so that the others may go on without it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from functools import cached_property
from itertools import zip_longest

from games.models import Outage, Pause

DISCONNECTED_SECONDS = 60
IDLE_SECONDS = 180

# A start and an end, as Unix times.
Span = tuple[float, float]


class Absence:
    """Finds absent seats in a batch of games. It queries only once some seat may be absent."""

    def __init__(self, game_ids: Collection[str], now: datetime) -> None:
        self._game_ids, self._now = game_ids, now.timestamp()

    def of(self, game_id: str, waited_for: Sequence[float], closed_at: datetime | None) -> bool:
        """Whether a seat is absent. `waited_for` is that seat's entry in `Game.waited_for`."""
        waits = list(zip_longest(waited_for[::2], waited_for[1::2], fillvalue=self._now))
        if _length(waits) >= IDLE_SECONDS and _length(waits, self._outages) >= IDLE_SECONDS:
            return True
        if closed_at is None:
            return False
        # If the player acted after their socket closed, count their time away from that action.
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
    """Returns the seconds in `spans` that are outside the `left_out` spans, which may overlap."""
    seconds = 0.0
    for start, end in spans:
        for gap_start, gap_end in sorted(left_out):
            seconds += max(0, min(gap_start, end) - start)
            start = max(start, gap_end)
        seconds += max(0, end - start)
    return seconds
