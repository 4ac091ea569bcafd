"""Making up for slow connections: every move of a quicker seat is held for the difference.

Holding only its plays would not do, since most of the handicap is waiting to see each flip.
"""

from collections.abc import Iterable, Sequence

# A round trip is the lowest of this many, so that a burst of delay buys nothing.
SAMPLES = 5


def round_trip(samples_ms: Sequence[float]) -> int | None:
    """A socket's round trip, from its measurements, oldest first."""
    return round(min(samples_ms[-SAMPLES:])) if samples_ms else None


def level(round_trips_ms: Iterable[int | None], level_ms: int) -> int:
    """Given those of the connected seats: the slowest that the table makes up for."""
    return min(level_ms, max((each or 0 for each in round_trips_ms), default=0))


def hold(round_trip_ms: int | None, level: int) -> int:
    """A seat whose round trip is not known counts as instant, so hiding it gains nothing."""
    return max(0, level - (round_trip_ms or 0))
