"""Keeping the newest few of very many outcomes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, compress
from operator import attrgetter
from typing import Any, NamedTuple

from outcome_contract.models import OperationOutcome

# Offers are sifted once they hold this many outcomes, which costs little more than sifting one.
_MOST_WAITING = 1024


class Recent(NamedTuple):
    """An outcome, with its time in UTC and its journal's id."""

    time: str
    session_id: str
    outcome: OperationOutcome


class Offer(NamedTuple):
    """Some outcomes of a journal, with their times.

    From the database `outcomes` are row numbers, and `load` fetches only those that are kept.
    """

    journal_id: str
    times: Sequence[str]
    outcomes: Sequence[Any]
    load: Callable[[list[Any]], list[OperationOutcome]] = list


class Newest:
    """The `keep` newest of what it is offered. Nothing older than `floor` can be among them."""

    def __init__(self, keep: int, floor: str = "") -> None:
        self._keep = keep
        self.floor = floor
        self._kept: list[Recent] = []
        self._waiting: list[Offer] = []
        self._waiting_count = 0

    def offer(self, offer: Offer) -> None:
        if self._keep:
            self._waiting.append(offer)
            self._waiting_count += len(offer.times)
            if self._waiting_count > _MOST_WAITING + self._keep:
                self._sift()

    def absorb(self, other: Newest) -> None:
        if found := other.outcomes():
            self._consider(found)

    def outcomes(self) -> list[Recent]:
        """Newest first, and among equals by journal and then by id, as in Zi."""
        self._sift()
        return self._kept

    def _sift(self) -> None:
        waiting, self._waiting, self._waiting_count = self._waiting, [], 0
        if not waiting:
            return
        cutoff = sorted(chain.from_iterable(each.times for each in waiting))[-self._keep :][0]
        cutoff, candidates = max(cutoff, self.floor), list[Recent]()
        for journal_id, times, outcomes, load in waiting:
            if max(times) >= cutoff:
                wanted = [time >= cutoff for time in times]
                found = zip(
                    compress(times, wanted), load([*compress(outcomes, wanted)]), strict=True
                )
                candidates += (Recent(time, journal_id, each) for time, each in found)
        self._consider(candidates)

    def _consider(self, candidates: Iterable[Recent]) -> None:
        ordered = [*self._kept, *candidates]
        ordered.sort(key=attrgetter("session_id", "outcome.id", "outcome.operation_id"))
        ordered.sort(key=attrgetter("time"), reverse=True)
        self._kept = ordered[: self._keep]
        if self._kept and len(self._kept) == self._keep:
            self.floor = max(self.floor, self._kept[-1].time)
