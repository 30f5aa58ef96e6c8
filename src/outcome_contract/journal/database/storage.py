"""The requests that a journal in the database answers."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, Self, cast

import psycopg
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from outcome_contract.errors import Failed, Uncertain
from outcome_contract.journal import records, times
from outcome_contract.journal.database import rows
from outcome_contract.journal.database.rows import Driver, Head
from outcome_contract.journal.errors import (
    JournalReplaced,
    ReadOnlyJournal,
    already_recorded,
    maybe_written,
)
from outcome_contract.journal.records import Bunch
from outcome_contract.journal.storage import Excerpt
from outcome_contract.models import OperationOutcome
from outcome_contract.store import open_store
from outcome_contract.store.locks import journal_key

# For this long, one listener's look at the database serves all the others in its process.
_FRESH_SECONDS = 0.2
_TEXTS_AT_ONCE = 1000
_BUNCHED_AT_ONCE = 25_000
_AHEAD = 2
_LOST = "the connection to the database was lost"


class _Unconfirmed(Exception):
    """The connection was lost after a record was sent, to be the outcome at `position`."""

    def __init__(self, position: int) -> None:
        self.position = position


class StoredJournal:
    """A `Storage` in PostgreSQL. Its caller lets one thread append at a time."""

    path = None

    def __init__(self, name: str) -> None:
        self.name = name
        self._store = open_store()
        self._lock_key = journal_key(name)
        #: Where the journal ended when it was last seen; None if it was not there.
        self.head: Head | None = None
        self._seen_at = -_FRESH_SECONDS

    @classmethod
    def every(cls) -> list[Self]:
        """Every journal, each with its `head`."""
        with open_store().read() as connection:
            heads = rows.heads(_driver(connection))
        journals = [cls(name) for name in sorted(heads)]
        for journal in journals:
            journal.head = heads[journal.name]
        return journals

    def read(self, start: int, limit: int) -> Excerpt:
        with self._reading() as db:
            if not (head := self._look(db)):
                return Excerpt(None, 0, [], None)
            stop = min(start + limit, head.total)
            texts = rows.texts(db, self.name, start + 1, stop) if start < stop else []
        return Excerpt(head.header.id, head.total, _outcomes(texts), head)

    def stamp(self) -> Hashable:
        return self.head if time.monotonic() - self._seen_at < _FRESH_SECONDS else None

    def check(self, batch: Sequence[OperationOutcome]) -> None:
        with self._reading() as db:
            self._refuse(self._look(db), rows.recorded(db, self.name, batch))

    def append(self, batch: Sequence[OperationOutcome]) -> None:
        try:
            if len(batch) == 1 and self._append_if_free(batch[0]):
                return
        except _Unconfirmed as doubt:
            try:
                self._append_in_turn(batch)  # It finds the record, if that did arrive.
            except Failed as error:
                raise maybe_written(self.name, _LOST, batch[0].id, doubt.position) from error
        else:
            self._append_in_turn(batch)

    def export(self) -> Iterator[bytes]:
        with self._reading() as db:
            head = self._look(db)
        return map(b"".join, self._texts(0, head.total)) if head else iter(())

    def close(self) -> None:
        """Nothing: the process shares its connections."""

    def outcomes(self, total: int) -> Iterator[list[OperationOutcome]]:
        """The first `total` outcomes, a block at a time."""
        return map(_outcomes, self._texts(1, total))

    def bunches(self, total: int) -> Iterator[Bunch]:
        """What a report counts of the first `total` outcomes, from the last back.

        The database works on the next ranges while the caller counts one.
        """
        with ThreadPoolExecutor(_AHEAD) as pool:
            pending: deque[Future[list[Bunch]]] = deque()
            for first, last in reversed([*_ranges(1, total, _BUNCHED_AT_ONCE)]):
                pending.append(pool.submit(self._bunches, first, last))
                if len(pending) > _AHEAD:
                    yield from pending.popleft().result()
            for future in pending:
                yield from future.result()

    def outcomes_at(self, numbers: Sequence[int]) -> list[OperationOutcome]:
        """The outcomes with these numbers, which count from 1."""
        with self._reading() as db:
            texts = rows.texts_at(db, self.name, numbers)
        self._expect(len(numbers), len(texts))
        return _outcomes(texts)

    @contextmanager
    def writing(self) -> Iterator[tuple[Driver, Head | None]]:
        """A transaction that holds the journal's lock, and the journal's head."""
        with self._store.write(f"outcomes journal list {self.name}", journal=self.name) as write:
            db = _driver(write)
            yield db, rows.heads(db, self.name).get(self.name)

    def _append_if_free(self, record: OperationOutcome) -> bool:
        """Append without a transaction's round trips, if nothing is in the way.

        It never waits and never refuses: after False, `_append_in_turn` decides.
        """
        # After an error `head` stays unknown, so the next append looks first. Behind a pooler, it
        # so meets an outage before it has sent anything, and can say that it failed.
        last_seen, self.head = self.head, None
        try:
            with self._idle_connection() as db:
                if self._append_after(db, last_seen, record):
                    return True
                # Most likely, another process has appended since we last looked.
                return self._append_after(db, self._look(db), record)
        except (psycopg.Error, SQLAlchemyError):
            return False

    def _append_after(self, db: Driver, head: Head | None, record: OperationOutcome) -> bool:
        if not (head and head.header.is_ours):
            return False
        records.link([record], head.last_id, times.now())
        row = rows.outcome_row(self.name, head.total + 1, record)
        try:
            added = rows.insert_after(db, self.name, self._lock_key, head, row)
        except psycopg.Error as error:
            if db.broken:
                raise _Unconfirmed(head.total) from error
            raise
        if added:
            self._note(Head(head.header, row.number, record.id, record.timestamp))
        return added

    def _append_in_turn(self, batch: Sequence[OperationOutcome]) -> None:
        """Wait for the journal's lock, and then refuse the batch or add it."""
        try:
            with self.writing() as (db, head):
                recorded = rows.recorded(db, self.name, batch) if head else {}
                if batch[0].id in recorded.values():  # An unconfirmed try did arrive.
                    return
                self._refuse(head, recorded)
                now, new = times.now(), []
                if not head:
                    header, text = records.new_header(now)
                    head, new = Head(header, 0, None), [rows.header_row(header, text)]
                records.link(batch, head.last_id, now)
                new += (
                    rows.outcome_row(self.name, *each) for each in enumerate(batch, head.total + 1)
                )
                rows.insert(db, self.name, new)
        except Uncertain as error:
            raise maybe_written(self.name, _LOST, batch[0].id, head and head.total) from error
        self._note(Head(head.header, head.total + len(batch), batch[-1].id, now))

    def _refuse(self, head: Head | None, recorded: dict[str, str]) -> None:
        if head and not head.header.is_ours:
            raise ReadOnlyJournal(self.name)
        if recorded:
            raise already_recorded(self.name, next(iter(recorded)))

    def _look(self, db: Driver) -> Head | None:
        head = rows.heads(db, self.name).get(self.name)
        self._note(head)
        return head

    def _note(self, head: Head | None) -> None:
        self.head, self._seen_at = head, time.monotonic()

    def _texts(self, start: int, stop: int) -> Iterator[list[bytes]]:
        # Rows never change, so each block has its own transaction, and a slow reader holds none.
        for first, last in _ranges(start, stop, _TEXTS_AT_ONCE):
            with self._reading() as db:
                texts = rows.texts(db, self.name, first, last)
            self._expect(last - first + 1, len(texts))
            yield texts

    def _bunches(self, first: int, last: int) -> list[Bunch]:
        with self._reading() as db:
            found = rows.bunches(db, self.name, first, last)
        self._expect(last - first + 1, sum(len(bunch.durations) for bunch in found))
        return found

    def _expect(self, count: int, found: int) -> None:
        """Rows are only ever added, so if some are missing, the journal has been deleted."""
        if found != count:
            raise JournalReplaced(self.name)

    @contextmanager
    def _reading(self) -> Iterator[Driver]:
        with self._store.read() as connection:
            yield _driver(connection)

    @contextmanager
    def _idle_connection(self) -> Iterator[Driver]:
        """A connection outside any transaction, which was alive a moment ago."""
        pooled = self._store.engine.raw_connection()
        db: Any = pooled.driver_connection
        try:
            # Find a dead connection now, while it is certain that nothing has been sent. A server
            # that has stopped leaves two things to read: its reason, and the end of the stream.
            db.pgconn.consume_input()
            db.pgconn.consume_input()
            yield db
        finally:
            if db.closed:
                pooled.invalidate()
            pooled.close()


def _driver(connection: Connection) -> Driver:
    return cast("Driver", connection.connection.driver_connection)


def _ranges(first: int, last: int, most: int) -> Iterator[tuple[int, int]]:
    return ((start, min(start + most - 1, last)) for start in range(first, last + 1, most))


def _outcomes(texts: Iterable[bytes]) -> list[OperationOutcome]:
    return [records.decode(text.partition(b"\n")[0]) for text in texts]
