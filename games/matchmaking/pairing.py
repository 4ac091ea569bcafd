"""Choosing who plays with whom, as a pure function of the waiting seekers."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

# How far apart ratings may be: at once, and for each second of the wait.
FIRST_REACH, REACH_A_SECOND = 10.0, 2.0
# The most candidates to try for one seeker, which bounds the search if many block them.
MOST_LOOKED_AT = 100


class Seeker(NamedTuple):
    user_id: int
    # What the seeker asks for. Only seekers with the same wish can meet.
    wish: Hashable
    players: int
    rating: float
    waited: float
    bots_after: float | None


def tables(
    seekers: Sequence[Seeker], kept_apart: Collection[frozenset[int]]
) -> Iterator[list[Seeker]]:
    """Groups seekers into tables, longest waiting first. Bots are to fill a table that is short."""
    pools: dict[Hashable, list[Seeker]] = defaultdict(list)
    for seeker in sorted(seekers, key=_place):
        pools[seeker.wish, seeker.players].append(seeker)
    seated: set[int] = set()
    for first in sorted(seekers, key=lambda seeker: -seeker.waited):
        if first.user_id in seated:
            continue
        pool = pools[first.wish, first.players]
        if table := _table_for(first, pool, kept_apart):
            for seeker in table:
                del pool[bisect_left(pool, _place(seeker), key=_place)]
                seated.add(seeker.user_id)
            yield table


def _place(seeker: Seeker) -> tuple[float, float, int]:
    return seeker.rating, -seeker.waited, seeker.user_id


def _table_for(
    first: Seeker, pool: list[Seeker], kept_apart: Collection[frozenset[int]]
) -> list[Seeker] | None:
    table = [first]
    for other in islice(_within_reach(first, pool), MOST_LOOKED_AT):
        if not any(frozenset((other.user_id, each.user_id)) in kept_apart for each in table):
            table.append(other)
            if len(table) == first.players:
                return table
    if first.bots_after is not None and first.waited >= first.bots_after:
        return [seeker for seeker in table if seeker.bots_after is not None]
    return None


def _within_reach(first: Seeker, pool: list[Seeker]) -> Iterator[Seeker]:
    """Yields the seekers whose rating is within reach of `first`, the nearest first."""
    reach = FIRST_REACH + REACH_A_SECOND * first.waited
    at = bisect_left(pool, _place(first), key=_place)
    below, above = at - 1, at + 1
    while True:
        down = first.rating - pool[below].rating if below >= 0 else float("inf")
        up = pool[above].rating - first.rating if above < len(pool) else float("inf")
        if min(down, up) > reach:
            return
        if down <= up:
            yield pool[below]
            below -= 1
        else:
            yield pool[above]
            above += 1
