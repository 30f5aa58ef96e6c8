"""Counting outcomes, a block at a time, from their envelopes alone."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import chain, compress, repeat
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from outcome_contract.journal.records import format_time
from outcome_contract.models import OperationOutcome

Cell: TypeAlias = tuple[str, str, str, str]
"""A day, a capability, an operation and a result."""

# Runs that are shorter than this on average are quicker to merge than to bisect.
_SHORT_RUN = 32
# Choosing the newest outcomes costs about the same from this many as from one block's.
_MOST_WAITING = 1024


class Recent(NamedTuple):
    """An outcome, with its time in UTC and its journal's id."""

    time: str
    session_id: str
    outcome: OperationOutcome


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


class Tally:
    """What a report needs of some outcomes: their durations by `Cell`, and the newest of them."""

    def __init__(self, since: str | None, keep: int, floor: str = "") -> None:
        self._since = since
        self._keep = keep
        self._floor = floor  # An outcome older than this cannot be among the newest.
        self.durations: dict[Cell, array[int]] = defaultdict(partial(array, "q"))
        self._recent: list[Recent] = []
        #: Blocks that may hold some of the newest: a journal's id, times, and their outcomes.
        self._waiting: list[tuple[str, list[str], Sequence[OperationOutcome]]] = []
        self._waiting_count = 0

    @property
    def recent(self) -> list[Recent]:
        self._sift()
        return self._recent

    def branch(self) -> Tally:
        """An empty tally, for outcomes that this one may absorb later."""
        return Tally(self._since, self._keep, self._floor)

    def count(self, session_id: str, outcomes: Sequence[OperationOutcome]) -> None:
        times = _in_utc([each.timestamp for each in outcomes])
        if self._since:
            wanted = [time >= self._since for time in times]
            times, outcomes = list(compress(times, wanted)), list(compress(outcomes, wanted))
        cells = self.durations
        for time, each in zip(times, outcomes, strict=True):
            cells[time[:10], each.capability, each.operation, each.result].append(each.duration_ms)
        if self._keep and times and max(times) >= self._floor:
            self._waiting.append((session_id, times, outcomes))
            self._waiting_count += len(times)
            if self._waiting_count > _MOST_WAITING + self._keep:
                self._sift()

    def absorb(self, other: Tally) -> None:
        for cell, durations in other.durations.items():
            self.durations[cell] += durations
        if other.recent:
            self._consider(other.recent)

    def sort(self) -> None:
        """Put each cell's durations in order, as `Group.add` needs them."""
        for cell, durations in self.durations.items():
            self.durations[cell] = array("q", sorted(durations))

    def _sift(self) -> None:
        waiting, self._waiting, self._waiting_count = self._waiting, [], 0
        if waiting:
            cutoff = sorted(chain.from_iterable(times for _, times, _ in waiting))[-self._keep :][0]
            self._consider(
                Recent(time, session_id, each)
                for session_id, times, outcomes in waiting
                if max(times) >= cutoff
                for time, each in zip(times, outcomes, strict=True)
                if time >= cutoff
            )

    def _consider(self, candidates: Iterable[Recent]) -> None:
        self._recent = newest_of([*self._recent, *candidates], self._keep)
        if self._recent and len(self._recent) == self._keep:
            self._floor = max(self._floor, self._recent[-1].time)


def newest_of(candidates: Iterable[Recent], count: int) -> list[Recent]:
    """Newest first, and among equals by journal and then by id, as in Zi."""
    ordered = sorted(candidates, key=attrgetter("session_id", "outcome.id", "outcome.operation_id"))
    ordered.sort(key=attrgetter("time"), reverse=True)
    return ordered[:count]


def _in_utc(timestamps: list[str]) -> list[str]:
    """Valid timestamps as writers spell them (UTC, milliseconds), so that they sort as text."""
    joined, count = "".join(timestamps), len(timestamps)
    if len(joined) == 24 * count and joined[23::24] == "Z" * count and "t" not in joined:
        return timestamps
    return list(map(in_utc, timestamps))


def in_utc(timestamp: str) -> str:
    try:
        return format_time(datetime.fromisoformat(timestamp.upper()).astimezone(UTC))
    except (ValueError, OverflowError):  # Valid, but outside the years 1 to 9999.
        return format_time(datetime.max if timestamp.startswith("9") else datetime.min)
