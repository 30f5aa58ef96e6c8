"""`Journal`: it checks records, hands them to their storage, and tells subscribers."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Self

from outcome_contract.checking import Checker, InvalidDocument
from outcome_contract.errors import Refused
from outcome_contract.journal import database, names, records, timing
from outcome_contract.journal.events import Event, Subscribers, events_of
from outcome_contract.journal.file import JournalFile
from outcome_contract.journal.named import FileOrDatabase
from outcome_contract.journal.records import Draft, Page, Result
from outcome_contract.journal.storage import LOCK_WAIT_SECONDS, Storage, Turn
from outcome_contract.journal.tail import POLL_SECONDS, Tail
from outcome_contract.models import OperationOutcome
from outcome_contract_generated import codes


class Journal:
    """Operation outcomes in Zi's format, which many threads and processes may share.

    The first append creates the journal. One that another program started can only be read.
    A method that raises `Refused` or `Failed` has left it as it was.

    Appends must also fit the evidence schemas of `checker`, whose other settings do not apply.
    A request fails once it has waited `lock_wait` seconds for the lock of a journal's file.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        checker: Checker[Any] | None = None,
        *,
        lock_wait: float = LOCK_WAIT_SECONDS,
    ) -> None:
        path = Path(path).absolute()
        self.name = path.name
        self._checker = checker.for_appends() if checker else records.ENVELOPE
        self._turn = Turn(self.name, lock_wait)
        self.storage: Storage = JournalFile(path, self._turn)
        self._subscribers = Subscribers()

    @classmethod
    def named(
        cls, name: str, checker: Checker[Any] | None = None, *, lock_wait: float = LOCK_WAIT_SECONDS
    ) -> Self:
        """The journal of this name, which HTTP and MCP can reach too.

        It is in the data folder, unless it has no file there and `OUTCOMES_DATABASE_URL` names a
        PostgreSQL database.
        """
        path = names.locate(name, takes_paths=False)
        journal = cls(path, checker, lock_wait=lock_wait)
        if database.url():
            journal.name, journal.storage = name, FileOrDatabase(name, path, journal._turn)
        return journal

    @property
    def path(self) -> Path | None:
        """The journal's file, or None if it is in the database."""
        return self.storage.path

    @property
    def is_local(self) -> bool:
        """Whether it is still a file, although new named journals are shared in a database."""
        return isinstance(self.storage, FileOrDatabase) and self.path is not None

    @property
    def id(self) -> str | None:
        """The id in the journal's header, or None before the first append."""
        return self.storage.read(0, 0).journal_id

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
        `Failed` if it cannot be written, or `Uncertain` if it may have been all the same.
        """
        record = records.checked(
            self._checker,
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
        batch = records.checked_batch(self._checker, drafts)
        return self._append(batch) if batch else []

    def check(self, draft: Draft) -> None:
        """Raise what `append(**draft)` would, without recording it: call it before doing work."""
        self.storage.check([records.checked(self._checker, **draft)])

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
        self.storage.check([records.checked(records.ENVELOPE, **draft)])
        try:
            records.checked(self._checker, **draft)
        except InvalidDocument as error:  # The block may yet make its evidence fit the schema.
            if any(problem.code != codes.OPERATION_EVIDENCE_SCHEMA for problem in error.problems):
                raise
        return timing.timed(self.append, draft | {"evidence": None}, evidence)

    def page(self, start: int = 0, limit: int = 100) -> Page:
        """Up to `limit` outcomes from position `start`. Other entries are not counted."""
        if start < 0 or limit < 1:
            problem = f"start is {start} and limit is {limit}"
            raise Refused("bad-page", "the page", problem, "count start from 0 and limit from 1")
        _, total, outcomes, _ = self.storage.read(start, limit)
        stop = start + len(outcomes)
        return Page(start, total, stop if stop < total else None, outcomes)

    def outcomes(self, start: int = 0) -> Iterator[OperationOutcome]:
        """Every outcome from position `start`, read a page at a time."""
        next_start: int | None = start
        while next_start is not None:
            page = self.page(next_start, 1000)
            yield from page.outcomes
            next_start = page.next_start

    def export(self) -> Iterator[bytes]:
        """The journal as it is now, as the pieces of a valid journal file."""
        return self.storage.export()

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
        self.storage.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Journal({str(self.path)!r})" if self.path else f"Journal.named({self.name!r})"

    def _append(self, batch: list[OperationOutcome]) -> list[OperationOutcome]:
        with self._turn:  # Emitting within the turn keeps events in the journal's order.
            self.storage.append(batch)
            self._subscribers.emit(batch)
        return batch
