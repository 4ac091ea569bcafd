"""Who sits with whom: a pure function of the standings, the earlier tables and a seed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, permutations
from random import Random

from games.tournaments.standings import Placing

# Meeting someone again is as bad as sitting this many tables away from one's place.
A_REPEAT = 5
# A swap is looked for only this many tables away, so the work grows only as the players do.
REACH = 3
MOST_PASSES = 4


def table_sizes(players: int, size: int) -> list[int]:
    """They differ by one at most. Tables for two take a third rather than leave one alone."""
    tables = min(-(-players // size), players // 2)
    return [players // tables + (number < players % tables) for number in range(tables)]


def pair(
    standings: Sequence[Placing], size: int, earlier: Iterable[Sequence[int]], seed: str
) -> list[list[int]]:
    """The best table first. Equals are drawn at random, and so is all of the first heat."""
    drawn = Random(seed).sample(sorted(standings), len(standings))
    order = [each.player for each in sorted(drawn, key=lambda each: each.rank)]
    ends = accumulate(table_sizes(len(order), size), initial=0)
    seating = _Seating([order[start:end] for start, end in pairwise(ends)], earlier)
    for _ in range(MOST_PASSES):
        if not seating.spare_repeats():
            break
    return seating.tables


class _Seating:
    def __init__(self, tables: list[list[int]], earlier: Iterable[Sequence[int]]) -> None:
        self.tables = tables
        self._place = {player: number for number, table in enumerate(tables) for player in table}
        self._met: dict[int, Counter[int]] = defaultdict(Counter)
        for table in earlier:
            for one, other in permutations(table, 2):
                self._met[one][other] += 1

    def spare_repeats(self) -> bool:
        """Returns whether anyone was moved."""
        has_moved = False
        for here, table in enumerate(self.tables):
            near = range(max(0, here - REACH), min(len(self.tables), here + REACH + 1))
            for seat, player in enumerate(table):
                if not self._repeats(player, table):
                    continue
                swaps = (
                    (self._change(player, here, other, there), there, its_seat)
                    for there in near
                    if there != here
                    for its_seat, other in enumerate(self.tables[there])
                )
                change, there, its_seat = min(swaps, default=(0, 0, 0))
                if change < 0:
                    table[seat], self.tables[there][its_seat] = self.tables[there][its_seat], player
                    has_moved = True
        return has_moved

    def _change(self, one: int, here: int, other: int, there: int) -> int:
        """How much the cost of the seating would change if these two swapped."""
        after = (
            self._cost(one, there) + self._cost(other, here) - 2 * A_REPEAT * self._met[one][other]
        )
        return after - self._cost(one, here) - self._cost(other, there)

    def _cost(self, player: int, table: int) -> int:
        return A_REPEAT * self._repeats(player, self.tables[table]) + abs(
            table - self._place[player]
        )

    def _repeats(self, player: int, table: list[int]) -> int:
        met = self._met[player]
        return sum(met.get(other, 0) for other in table)
