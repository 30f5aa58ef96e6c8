"""The journal itself: durable appends, history and events."""

from __future__ import annotations

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from outcome_contract import InvalidDocument, _json
from outcome_contract.errors import Failed, Refused
from outcome_contract.journal import names, records, timing
from outcome_contract.journal.errors import DuplicateOperation, maybe_written, thing, unusable
from outcome_contract.journal.events import Event, Subscribers, events_of
from outcome_contract.journal.index import Index
from outcome_contract.journal.locked_file import LockedFile, NotTakenBack, not_a_file
from outcome_contract.journal.records import Draft, Result
from outcome_contract.journal.scan import Place
from outcome_contract.journal.tail import POLL_SECONDS, Tail
from outcome_contract.models import OperationOutcome

_T = TypeVar("_T")


class Page(msgspec.Struct, rename="camel"):
    """Some outcomes in journal order. `next_start` is None at the end."""

    start: int
    total: int
    next_start: int | None
    outcomes: list[OperationOutcome]


class Journal:
    """A file of operation outcomes in Zi's format, which many threads and processes may share.

    The first append creates the file. One that another program started can only be read.
    A method that raises `Refused` or `Failed` has left the file as it was.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).absolute()
        self._index = Index(self.path)
        self._subscribers = Subscribers()
        self._turn = threading.RLock()

    @classmethod
    def named(cls, name: str) -> Self:
        """The journal of this name in the data folder, which HTTP and MCP can reach too."""
        return cls(names.locate(name, takes_paths=False))

    @property
    def id(self) -> str | None:
        """The id in the journal's header, or None before the first append."""
        return self._read(lambda _, place: place.journal_id, None)

    def append(
        self,
        *,
        operation_id: str,
        capability: str,
        operation: str,
        result: Result,
        duration_ms: int,
        evidence: Any = None,
    ) -> OperationOutcome:
        """Record one outcome, and return the record once it is on disk.

        Raises `InvalidDocument`, `DuplicateOperation`, `DamagedJournal`, `ReadOnlyJournal`,
        `Failed` if the file cannot be written, or `Uncertain` if it cannot be restored either.
        """
        record = records.checked(
            operation_id=operation_id,
            capability=capability,
            operation=operation,
            result=result,
            duration_ms=duration_ms,
            evidence=evidence,
        )
        return self._append([record])[0]

    def append_many(self, drafts: Iterable[Draft]) -> list[OperationOutcome]:
        """Record several outcomes with one wait for the disk. If one is refused, all are."""
        batch = records.checked_batch(drafts)
        return self._append(batch) if batch else []

    def check(self, draft: Draft) -> None:
        """Raise what `append(**draft)` would, without recording it: call it before doing work."""
        batch = [records.checked(**draft)]
        self._use(lambda _, __: self._refuse_duplicates(batch), writing=True)

    def timed(
        self, *, operation_id: str, capability: str, operation: str, evidence: Any = None
    ) -> AbstractContextManager[timing.Timing]:
        """Time a `with` block, and record whether it succeeded, failed or was cancelled.

        The block does not start if it could not be recorded. Its exception is passed on, and
        nothing of it enters the journal.
        """
        draft = Draft(
            operation_id=operation_id,
            capability=capability,
            operation=operation,
            result="succeeded",
            duration_ms=0,
            evidence=evidence,
        )
        self.check(draft)
        return timing.timed(self.append, draft | {"evidence": None}, evidence)

    def page(self, start: int = 0, limit: int = 100) -> Page:
        """Up to `limit` outcomes from position `start`. Other entries are not counted."""
        if start < 0 or limit < 1:
            problem = f"start is {start} and limit is {limit}"
            raise Refused("bad-page", "the page", problem, "count start from 0 and limit from 1")

        def read(file: LockedFile, place: Place) -> Page:
            spans = self._index.spans(start, min(limit, place.total)) if start < place.total else []
            outcomes = [records.decode(file.read(*span)) for span in spans]
            stop = start + len(outcomes)
            return Page(start, place.total, stop if stop < place.total else None, outcomes)

        return self._read(read, Page(start, 0, None, []))

    def outcomes(self, start: int = 0) -> Iterator[OperationOutcome]:
        """Every outcome from position `start`, read a page at a time."""
        next_start: int | None = start
        while next_start is not None:
            page = self.page(next_start, 1000)
            yield from page.outcomes
            next_start = page.next_start

    def subscribe(self, callback: Callable[[Event], object]) -> Callable[[], None]:
        """Call `callback` with the events of this object's appends. Returns how to stop.

        It runs in the appending thread, once the record is on disk. If it raises, that is
        logged, and the append and the other subscribers go on.
        """
        return self._subscribers.add(callback)

    def follow(self, start: int | None = None) -> Iterator[Event]:
        """The events of every process's appends, from outcome `start` or from now, for ever."""
        tail = Tail(self, start)

        def events() -> Iterator[Event]:
            while True:
                outcomes = tail.poll()
                yield from events_of(outcomes)
                if not outcomes:
                    time.sleep(POLL_SECONDS)

        return events()

    def close(self) -> None:
        """Let go of the index. Nothing is lost without this, and the journal stays usable."""
        with self._turn:
            self._index.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Journal({str(self.path)!r})"

    def _append(self, batch: list[OperationOutcome]) -> list[OperationOutcome]:
        with self._turn:
            self._use(lambda file, place: self._write(file, place, batch), writing=True)
            self._subscribers.emit(batch)
        return batch

    def _write(self, file: LockedFile, place: Place, batch: Sequence[OperationOutcome]) -> None:
        self._refuse_duplicates(batch)
        journal_id, last_id, total, end = place
        now = records.now()
        if journal_id is None:
            journal_id, lead = records.new_header(now)
        else:
            lead = b"" if file.read(end - 1, end) == b"\n" else b"\n"
        for record in batch:
            record.parent_id, record.timestamp, last_id = last_id, now, record.id
        try:
            file.write(lead + b"\n".join(map(_json.encode, batch)) + b"\n", end)
        except NotTakenBack as error:
            raise maybe_written(self.path, error, batch[0].id, total) from error
        place = Place(journal_id, last_id, total + len(batch), file.size)
        self._index.wrote(file, (record.operation_id for record in batch), place)

    def _refuse_duplicates(self, batch: Sequence[OperationOutcome]) -> None:
        for record in batch:
            if self._index.holds(record.operation_id):
                problem = f"it already has an outcome in {thing(self.path)}"
                raise DuplicateOperation(record.operation_id, problem)

    def _read(self, action: Callable[[LockedFile, Place], _T], if_absent: _T) -> _T:
        try:
            return self._use(action, writing=False)
        except Failed as failure:
            if isinstance(failure.__cause__, FileNotFoundError):
                return if_absent
            raise

    def _use(self, action: Callable[[LockedFile, Place], _T], *, writing: bool) -> _T:
        """Do `action` under the lock, with an index that is up to date."""
        try:
            with self._turn, LockedFile(self.path, writing=writing) as file:
                try:
                    return action(file, self._index.refresh(file))
                except (sqlite3.Error, InvalidDocument):  # The index is broken, or it misleads.
                    self._index.discard()
                    return action(file, self._index.refresh(file))
        except IsADirectoryError:
            raise not_a_file(self.path) from None
        except (OSError, sqlite3.Error) as error:
            raise unusable(self.path, error, writing=writing) from error
