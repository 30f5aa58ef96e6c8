"""Counting outcomes, a block at a time, from their envelopes alone."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from outcome_contract.journal.report.newest import Newest
from outcome_contract.journal.report.streaks import Failures, Streak
from outcome_contract.journal.sources import Block
from outcome_contract.journal.times import all_in_utc

Cell: TypeAlias = tuple[str, str, str, str]
"""A day, a capability, an operation and a result."""

# Outcomes are sorted into cells as they come, and then each cell is dealt with in one step.
_MOST_UNSETTLED = 20_000


class Wanted(NamedTuple):
    """Which outcomes count, and how many of the newest to keep. `since` is in UTC, or empty."""

    since: str
    capability: str | None
    operation: str | None
    recent: int

    def among(self, outcomes: Sequence[Any]) -> Sequence[Any]:
        """Those of the right kind, whatever their times."""
        if self.capability:
            outcomes = [each for each in outcomes if each.capability == self.capability]
        if self.operation:
            outcomes = [each for each in outcomes if each.operation == self.operation]
        return outcomes


class Tally:
    """What a report needs of some outcomes: durations by `Cell`, streaks, and the newest.

    Streaks reach back before `since`, or a short report would say that failures began with it.
    """

    def __init__(self, wanted: Wanted, floor: str = "") -> None:
        self._wanted = wanted
        self.durations: dict[Cell, array[int]] = defaultdict(partial(array, "q"))
        self.streaks: dict[tuple[str, str], Streak] = defaultdict(Streak)
        self.newest = Newest(wanted.recent, floor or wanted.since)

    def branch(self) -> Tally:
        """An empty tally, for outcomes that this one may absorb later."""
        return Tally(self._wanted, self.newest.floor)

    def count(self, blocks: Iterable[Block]) -> None:
        """Count one journal, whose blocks come in order."""
        journal_id, unsettled = "", _Unsettled(0)
        for journal_id, found, whole in blocks:
            if outcomes := self._wanted.among(found):
                times = all_in_utc([each.timestamp for each in outcomes])
                if unsettled.add(times, outcomes) >= self.newest.floor:
                    self.newest.offer(Block(journal_id, outcomes, whole), times)
            if len(unsettled.times) > _MOST_UNSETTLED:
                self._settle(journal_id, unsettled)
                unsettled = _Unsettled(unsettled.first + len(unsettled.times))
        self._settle(journal_id, unsettled)

    def absorb(self, other: Tally) -> None:
        for cell, durations in other.durations.items():
            self.durations[cell] += durations
        for kind, streak in other.streaks.items():
            self.streaks[kind].absorb(streak)
        self.newest.absorb(other.newest)

    def sort(self) -> None:
        """Put each cell's durations in order, as `Group.add` needs them."""
        for cell, durations in self.durations.items():
            self.durations[cell] = array("q", sorted(durations))

    def _settle(self, journal_id: str, unsettled: _Unsettled) -> None:
        times, durations, since = unsettled.times, unsettled.durations, self._wanted.since
        # Latest first: a day before an operation's last success cannot change its streak.
        for day, cells in sorted(unsettled.days.items(), reverse=True):
            for (capability, operation, result), indexes in cells.items():
                counted = indexes if day > since else [i for i in indexes if times[i] >= since]
                if counted:
                    cell = self.durations[day, capability, operation, result]
                    cell.fromlist([durations[index] for index in counted])
                streak = self.streaks[capability, operation]
                if result != "cancelled" and day >= streak.last_success[0][:10]:
                    unsettled.tell(streak, result, journal_id, indexes)


class _Unsettled:
    """Consecutive outcomes, from the place `first` in a journal, and their indexes in each cell."""

    def __init__(self, first: int) -> None:
        self.first = first
        self.times: list[str] = []
        self.durations: list[int] = []
        self.days: dict[str, dict[tuple[str, str, str], list[int]]] = defaultdict(
            partial(defaultdict, list)
        )

    def add(self, times: list[str], outcomes: Sequence[Any]) -> str:
        """Take some outcomes, and give the latest of their times."""
        indexed = enumerate(outcomes, len(self.times))
        ordered = sorted(times)  # which they mostly are, so that this is quicker than max
        if ordered[0][:10] == (latest := ordered[-1])[:10]:
            cells = self.days[latest[:10]]
            for index, each in indexed:
                cells[each.capability, each.operation, each.result].append(index)
        else:
            days = self.days
            for time, (index, each) in zip(times, indexed, strict=True):
                days[time[:10]][each.capability, each.operation, each.result].append(index)
        self.times += times
        self.durations += [each.duration_ms for each in outcomes]
        return latest

    def tell(self, streak: Streak, result: str, journal_id: str, indexes: list[int]) -> None:
        """Give `streak` the successes or the failures at `indexes`."""
        times = self.times
        indexes.sort(key=times.__getitem__)
        if result == "succeeded":
            streak.succeeded((times[indexes[-1]], journal_id, self.first + indexes[-1]))
        else:
            places = [self.first + index for index in indexes]
            streak.failed(Failures(journal_id, [times[index] for index in indexes], places))
