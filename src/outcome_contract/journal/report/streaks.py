"""How long an operation has been failing: its failures since its last success."""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from typing import TypeAlias

from outcome_contract.journal.times import WIDTH

Moment: TypeAlias = tuple[str, str, int]
"""A time, a journal's id, and a place in that journal, which orders outcomes of one time."""

FAILING_FROM = 3
"""Fewer failures in a row than this happen by chance too often to raise an alarm."""


class Failures:
    """The moments of some failures in one journal, in order, packed into 32 bytes each."""

    def __init__(self, journal_id: str, times_and_places: Sequence[tuple[str, int]]) -> None:
        self._journal_id = journal_id
        times, places = zip(*times_and_places, strict=True)
        self._times = "".join(times)
        self._places = array("q", places)

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int) -> Moment:
        start = index % len(self) * WIDTH
        return self._times[start : start + WIDTH], self._journal_id, self._places[index]


class Streak:
    """Takes one operation's successes and failures in any order. Cancellations do not matter."""

    def __init__(self) -> None:
        self.last_success: Moment = ("", "", 0)
        self._failures: list[Failures] = []

    def succeeded(self, moment: Moment) -> None:
        if moment > self.last_success:
            self.last_success = moment
            self._failures = [each for each in self._failures if each[-1] > moment]

    def failed(self, failures: Failures) -> None:
        if failures[-1] > self.last_success:
            self._failures.append(failures)

    def absorb(self, other: Streak) -> None:
        self.succeeded(other.last_success)
        for failures in other._failures:
            self.failed(failures)

    def summary(self) -> dict[str, str | int | None]:
        """The time of the first failure since the last success, and how many there have been."""
        starts = [(each, bisect_right(each, self.last_success)) for each in self._failures]
        return {
            "failingSince": min((each[start][0] for each, start in starts), default=None),
            "failuresInARow": sum(len(each) - start for each, start in starts),
        }
