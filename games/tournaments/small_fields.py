"""Seating a small field by search, where swapping two players at a time gets stuck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

Tables = list[list[int]]

MOST_PLAYERS = 32
# The most seats tried in one search, and for one heat. Some fields have too many seatings to try.
STEPS_A_SEARCH, MOST_STEPS = 20_000, 200_000


class Search:
    """A backtracking search for a seating. `players` are best first, so near ranks sit together."""

    def __init__(
        self,
        players: Sequence[int],
        met: Mapping[int, Counter[int]],
        odd_turns: Counter[int],
        usual_size: int,
    ) -> None:
        self._players, self._met, self._odd_turns = players, met, odd_turns
        self._usual_size = usual_size
        self._steps, self._stop_at = count(), 0

    def improve(self, tables: Tables) -> Tables:
        """Returns the best seating found: fewest repeat meetings, then fewest odd-table repeats."""
        sizes, any_turns = sorted(map(len, tables)), sum(self._odd_turns.values())
        for repeats in range(self._repeats_at(tables)):
            if found := self._first(sizes, repeats, any_turns):
                tables = found
                break
        for turns in range(sum(self._turns(len(t), each) for t in tables for each in t)):
            if found := self._first(sizes, self._repeats_at(tables), turns):
                return found
        return tables

    def _repeats_at(self, tables: Tables) -> int:
        return sum(self._met[a][b] for table in tables for a in table for b in table) // 2

    def _turns(self, size: int, player: int) -> int:
        return 0 if size == self._usual_size else self._odd_turns[player]

    def _first(self, sizes: list[int], repeats: int, turns: int) -> Tables | None:
        self._stop_at = min(next(self._steps) + STEPS_A_SEARCH, MOST_STEPS)
        return next(self._seatings(list(self._players), sizes, repeats, turns), None)

    def _seatings(
        self, waiting: list[int], sizes: list[int], repeats: int, turns: int
    ) -> Iterator[Tables]:
        """Yields the seatings of `waiting` that cost no more than these `repeats` and `turns`."""
        if not waiting:
            yield []
            return
        odd_seats = sum(size for size in sizes if size != self._usual_size)
        if sum(sorted(self._odd_turns[each] for each in waiting)[:odd_seats]) > turns:
            return
        best, *others = waiting
        for size in dict.fromkeys(sizes):
            other_sizes = list(sizes)
            other_sizes.remove(size)
            spare = turns - self._turns(size, best)
            for table, *left in self._tables([best], size, others, repeats, spare):
                rest = [each for each in others if each not in table]
                yield from ([table, *more] for more in self._seatings(rest, other_sizes, *left))

    def _tables(
        self, table: list[int], size: int, others: list[int], repeats: int, turns: int
    ) -> Iterator[tuple[list[int], int, int]]:
        if repeats < 0 or turns < 0:
            return
        if len(table) == size:
            yield table, repeats, turns
            return
        for place, player in enumerate(others, start=1):
            if next(self._steps) > self._stop_at:
                return
            again = sum(self._met[player].get(each, 0) for each in table)
            spare = turns - self._turns(size, player)
            yield from self._tables([*table, player], size, others[place:], repeats - again, spare)
