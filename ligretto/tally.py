"""What a contest's deals come to: each strategy's share of rounds, and how sure that is."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import Any, NamedTuple

from ligretto.deals import Deal
from ligretto.strategy import Source, name_of


class StrategyResult(NamedTuple):
    name: str
    share_won: float
    # With 95% confidence.
    interval: tuple[float, float]
    mean_points: float


class Tally:
    """Running sums, so that any number of deals takes the same memory."""

    def __init__(self, strategies: Sequence[Source]) -> None:
        names = self._names = list(map(name_of, strategies))
        self._deals = 0
        self._shares, self._squares, self._points = ([0.0] * len(names) for _ in range(3))

    def add(self, deal: Deal) -> None:
        self._deals += 1
        for index, share in enumerate(deal.shares_won):
            self._shares[index] += share
            self._squares[index] += share**2
            self._points[index] += deal.points[index]

    @property
    def rounds(self) -> int:
        return self._deals * len(self._names)

    def as_json(self) -> dict[str, Any]:
        seats = [{**it._asdict(), "interval": list(it.interval)} for it in self.standings()]
        return {"rounds": self.rounds, "seats": seats}

    def standings(self) -> Iterator[StrategyResult]:
        """The deal is the unit of the interval, since its rounds are not independent."""
        count = self._deals
        for index, name in enumerate(self._names):
            share = self._shares[index] / count
            scatter = max(0, self._squares[index] - count * share**2)
            spread = sqrt(scatter / (count - 1)) if count > 1 else 1
            # Even if every deal went alike, three in as many might not have.
            margin = max(1.96 * spread / sqrt(count), 3 / count)
            interval = max(0, share - margin), min(1, share + margin)
            yield StrategyResult(name, share, interval, self._points[index] / count)


def standings(names: Sequence[str], deals: Iterable[Deal]) -> Iterator[StrategyResult]:
    tally = Tally(names)
    for deal in deals:
        tally.add(deal)
    return tally.standings()
