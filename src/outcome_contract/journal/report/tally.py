"""Counting outcomes, a block at a time, from their envelopes alone."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import compress
from typing import NamedTuple

from outcome_contract.journal.records import Bunch, Cell
from outcome_contract.journal.report.newest import Newest, Offer
from outcome_contract.journal.report.streaks import Failures, Streak
from outcome_contract.journal.sources import Block, StoredSource
from outcome_contract.journal.times import all_in_utc
from outcome_contract.models import OperationOutcome

# This many outcomes are sorted into cells, and then each cell is counted in one step.
_MOST_PENDING = 20_000


class Wanted(NamedTuple):
    """Which outcomes count, and how many of the newest to keep. `since` is in UTC, or empty."""

    since: str
    capability: str | None
    operation: str | None
    recent: int

    def has(self, capability: str, operation: str) -> bool:
        return self.capability in (None, capability) and self.operation in (None, operation)

    def among(self, outcomes: list[OperationOutcome]) -> list[OperationOutcome]:
        """Those of the right kind, whatever their times."""
        if self.capability is None and self.operation is None:
            return outcomes
        return [each for each in outcomes if self.has(each.capability, each.operation)]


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
        journal_id, pending = "", _Pending(0)
        for journal_id, found in blocks:
            if outcomes := self._wanted.among(found):
                times = all_in_utc([each.timestamp for each in outcomes])
                if pending.add(times, outcomes) >= self.newest.floor:
                    self.newest.offer(Offer(journal_id, times, outcomes))
            if len(pending.times) > _MOST_PENDING:
                self._add(journal_id, pending.bunches())
                pending = _Pending(pending.first + len(pending.times))
        self._add(journal_id, pending.bunches())

    def count_stored(self, source: StoredSource) -> None:
        """Count a journal whose database has already sorted it into bunches."""
        journal_id = source.journal_id()
        for bunch in source.bunches():
            day, capability, operation, _ = bunch.cell
            if self._wanted.has(capability, operation):
                self._add(journal_id, [bunch])
                if self._wanted.recent and day >= self.newest.floor[:10]:
                    self.newest.offer(Offer(journal_id, *bunch.moments(), source.outcomes_at))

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

    def _add(self, journal_id: str, bunches: Iterable[Bunch]) -> None:
        """Count bunches. It is quickest if the latest day comes first, since the days before an
        operation's last success cannot change its streak.
        """
        since = self._wanted.since
        for cell, durations, moments in bunches:
            day, capability, operation, result = cell
            if day > since:
                self.durations[cell].fromlist(durations)
            elif day == since[:10] and any(wanted := [time >= since for time in moments()[0]]):
                self.durations[cell].extend(compress(durations, wanted))
            streak = self.streaks[capability, operation]
            if result == "cancelled" or day < streak.last_success[0][:10]:
                continue
            ordered = sorted(zip(*moments(), strict=True))
            if result == "succeeded":
                streak.succeeded((ordered[-1][0], journal_id, ordered[-1][1]))
            else:
                streak.failed(Failures(journal_id, ordered))


class _Pending:
    """Consecutive outcomes, from the place `first` in a journal, that wait to be counted."""

    def __init__(self, first: int) -> None:
        self.first = first
        self.times: list[str] = []
        self.durations: list[int] = []
        #: By day, and then by capability, operation and result: indexes into those two lists.
        self.days: dict[str, dict[tuple[str, str, str], list[int]]] = defaultdict(
            partial(defaultdict, list)
        )

    def add(self, times: list[str], outcomes: list[OperationOutcome]) -> str:
        """Take some outcomes, and give the latest of their times."""
        indexed = enumerate(outcomes, len(self.times))
        ordered = sorted(times)  # They mostly are in order, so this is quicker than min and max.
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

    def bunches(self) -> Iterator[Bunch]:
        durations = self.durations
        for day, cells in sorted(self.days.items(), reverse=True):
            for kind, indexes in cells.items():
                moments = partial(self._moments, indexes)
                yield Bunch((day, *kind), [durations[index] for index in indexes], moments)

    def _moments(self, indexes: list[int]) -> tuple[list[str], list[int]]:
        times, first = self.times, self.first
        return [times[index] for index in indexes], [first + index for index in indexes]
