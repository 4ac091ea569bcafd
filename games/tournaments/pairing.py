"""Who sits with whom: a pure function of the standings, the earlier tables and a seed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, permutations
from random import Random

from games.engine.standings import Placing
from games.tournaments.small_fields import MOST_PLAYERS, Search, Tables

# Meeting someone again is as bad as sitting this many tables away from one's place.
A_REPEAT = 5
# A swap is looked for only this many tables away, so the work grows only as the players do.
REACH = 3
MOST_PASSES = 4


def table_sizes(players: int, size: int) -> list[int]:
    """Returns table sizes that differ by one at most. A table for two takes an odd player out."""
    tables = min(-(-players // size), players // 2)
    return [players // tables + (number < players % tables) for number in range(tables)]


def pair(
    standings: Sequence[Placing], size: int, earlier: Iterable[Sequence[int]], seed: str
) -> list[list[int]]:
    """Seats players by rank, best table first. Ties, and so the first heat, are drawn at random."""
    drawn = Random(seed).sample(sorted(standings), len(standings))
    order = [each.player for each in sorted(drawn, key=lambda each: each.rank)]
    sizes, earlier = table_sizes(len(order), size), list(earlier)
    usual = max(sizes, key=lambda each: (sizes.count(each), each == size))
    had = Counter(player for table in earlier if len(table) != usual for player in table)
    # Turns at an odd-sized table are squared: one player's third is worse than a second for two.
    odd_turns = Counter({player: turns**2 for player, turns in had.items()})

    def turns_at(tables: Tables) -> int:
        return sum(odd_turns[each] for table in tables if len(table) != usual for each in table)

    # Put the odd-sized tables where the fewest players have sat at one before.
    layouts = (_cut(order, sizes[first:] + sizes[:first]) for first in range(len(sizes)))
    seating = _Seating(min(layouts, key=turns_at), earlier)
    for _ in range(MOST_PASSES):
        if not seating.spare_repeats():
            break
    if len(order) > MOST_PLAYERS:
        return seating.tables
    return Search(order, seating.met, odd_turns, usual).improve(seating.tables)


def _cut(order: list[int], sizes: list[int]) -> Tables:
    return [order[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]


class _Seating:
    def __init__(self, tables: list[list[int]], earlier: Iterable[Sequence[int]]) -> None:
        self.tables = tables
        self._place = {player: number for number, table in enumerate(tables) for player in table}
        self.met: dict[int, Counter[int]] = defaultdict(Counter)
        for table in earlier:
            for one, other in permutations(table, 2):
                self.met[one][other] += 1

    def spare_repeats(self) -> bool:
        """Makes one pass of swaps that avoid repeat meetings. Returns whether anyone was moved."""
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
        """Returns how much the seating's cost would change if players `one` and `other` swapped."""
        after = (
            self._cost(one, there) + self._cost(other, here) - 2 * A_REPEAT * self.met[one][other]
        )
        return after - self._cost(one, here) - self._cost(other, there)

    def _cost(self, player: int, table: int) -> int:
        return A_REPEAT * self._repeats(player, self.tables[table]) + abs(
            table - self._place[player]
        )

    def _repeats(self, player: int, table: list[int]) -> int:
        met = self.met[player]
        return sum(met.get(other, 0) for other in table)
