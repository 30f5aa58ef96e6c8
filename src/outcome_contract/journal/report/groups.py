"""The results and durations of a group of outcomes, with exact percentiles."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import chain, repeat

# Runs that are shorter than this on average are quicker to merge than to bisect.
_SHORT_RUN = 32


class Group:
    """The results and durations of some outcomes.

    Durations stay in the sorted runs that they arrive in. A percentile is found by bisecting
    those, which is exact, and far cheaper than merging a million numbers.
    """

    def __init__(self) -> None:
        self.results: Counter[str] = Counter()
        self._runs: list[Sequence[int]] = []

    @property
    def total(self) -> int:
        return self.results.total()

    def add(self, result: str, durations: Sequence[int]) -> None:
        self.results[result] += len(durations)
        self._runs.append(durations)

    def absorb(self, other: Group) -> None:
        self.results += other.results
        self._runs += other._runs

    def at_most(self, duration_ms: int) -> int:
        """How many took no longer than `duration_ms`."""
        return sum(map(bisect_right, self._runs, repeat(duration_ms)))

    def percentile(self, percent: int) -> int | None:
        """The ceil(percent / 100 * total)-th smallest duration."""
        if not self._runs:
            return None
        rank = -(-percent * self.total // 100)
        if self.total < _SHORT_RUN * len(self._runs):
            self._runs = [array("q", sorted(chain.from_iterable(self._runs)))]
            return self._runs[0][rank - 1]
        span = range(min(run[0] for run in self._runs), max(run[-1] for run in self._runs) + 1)
        return span[bisect_left(span, rank, key=self.at_most)]
