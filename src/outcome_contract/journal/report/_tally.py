"""Counting outcomes, a block at a time, from their envelopes alone."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import compress, repeat
from operator import attrgetter
from typing import NamedTuple

from outcome_contract.journal._records import format_time
from outcome_contract.models import OperationOutcome

_TIMESTAMP = attrgetter("timestamp")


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
        span = range(min(run[0] for run in self._runs), max(run[-1] for run in self._runs) + 1)
        return span[bisect_left(span, rank, key=self.at_most)]


class Tally:
    """What a report needs of some outcomes: their durations, grouped twice, and the newest."""

    def __init__(self, since: str | None, recent: int) -> None:
        self._since = since
        self._keep = recent
        self.by_operation: dict[tuple[str, str, str], array[int]] = defaultdict(_durations)
        self.by_day: dict[tuple[str, str], array[int]] = defaultdict(_durations)
        self.recent: list[Recent] = []

    def count(self, session_id: str, outcomes: Sequence[OperationOutcome]) -> None:
        times = _in_utc(list(map(_TIMESTAMP, outcomes)))
        if self._since:
            wanted = list(map(self._since.__le__, times))
            times, outcomes = list(compress(times, wanted)), list(compress(outcomes, wanted))
        by_operation, by_day = self.by_operation, self.by_day
        for time, each in zip(times, outcomes, strict=True):
            by_operation[each.capability, each.operation, each.result].append(each.duration_ms)
            by_day[time[:10], each.result].append(each.duration_ms)
        if self._keep and times:
            cutoff = sorted(times)[-self._keep :][0]
            newest = compress(zip(times, outcomes, strict=True), map(cutoff.__le__, times))
            self.recent = newest_of(
                [*self.recent, *(Recent(time, session_id, each) for time, each in newest)],
                self._keep,
            )

    def absorb(self, other: Tally) -> None:
        for operation, durations in other.by_operation.items():
            self.by_operation[operation] += durations
        for day, durations in other.by_day.items():
            self.by_day[day] += durations
        self.recent = newest_of([*self.recent, *other.recent], self._keep)

    def sort(self) -> None:
        """Put each group's durations in order, as `Group.add` needs them."""
        for durations in (*self.by_operation.values(), *self.by_day.values()):
            durations[:] = array("q", sorted(durations))


def newest_of(candidates: Iterable[Recent], count: int) -> list[Recent]:
    """Newest first, and among equals by journal and then by id, as in Zi."""
    ordered = sorted(candidates, key=attrgetter("session_id", "outcome.id", "outcome.operation_id"))
    ordered.sort(key=attrgetter("time"), reverse=True)
    return ordered[:count]


def _durations() -> array[int]:
    return array("q")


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
