"""The requests that a journal's file answers, each under its lock and with its index."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from outcome_contract import _json
from outcome_contract.checking import InvalidDocument
from outcome_contract.errors import Failed
from outcome_contract.journal import records
from outcome_contract.journal.errors import DuplicateOperation, maybe_written, thing, unusable
from outcome_contract.journal.file.index import Index
from outcome_contract.journal.file.locking import LockedFile, NotTakenBack, not_a_file
from outcome_contract.journal.file.scan import Place
from outcome_contract.models import OperationOutcome

_T = TypeVar("_T")


class JournalFile:
    """Stores records that are already valid, and reads them back. The file need not exist yet."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._index = Index(path)
        #: Held during each request, since threads share the index.
        self.turn = threading.RLock()

    def journal_id(self) -> str | None:
        return self._read(lambda _, place: place.journal_id, if_absent=None)

    def outcomes(self, start: int, limit: int) -> tuple[list[OperationOutcome], int]:
        """Up to `limit` outcomes from position `start`, and how many there are in all."""

        def read(file: LockedFile, place: Place) -> tuple[list[OperationOutcome], int]:
            spans = self._index.spans(start, min(limit, place.total)) if start < place.total else []
            return [records.decode(file.read(*span)) for span in spans], place.total

        return self._read(read, if_absent=(list[OperationOutcome](), 0))

    def check(self, batch: Sequence[OperationOutcome]) -> None:
        """Raise what `append` would before it writes."""
        self._use(lambda _, __: self._refuse_duplicates(batch), writing=True)

    def append(self, batch: Sequence[OperationOutcome]) -> None:
        """Give each record its parent and its time, and write them all durably or none."""
        self._use(lambda file, place: self._write(file, place, batch), writing=True)

    def close(self) -> None:
        with self.turn:
            self._index.close()

    def _write(self, file: LockedFile, place: Place, batch: Sequence[OperationOutcome]) -> None:
        self._refuse_duplicates(batch)
        journal_id, last_id, total, end = place
        now = records.now()
        if journal_id is None:
            journal_id, lead = records.new_header(now)
        else:
            lead = b"" if file.read(end - 1, end) == b"\n" else b"\n"
        records.link(batch, last_id, now)
        try:
            file.write(lead + b"\n".join(map(_json.encode, batch)) + b"\n", end)
        except NotTakenBack as error:
            raise maybe_written(self._path, error, batch[0].id, total) from error
        place = Place(journal_id, batch[-1].id, total + len(batch), file.size)
        self._index.wrote(file, (record.operation_id for record in batch), place)

    def _refuse_duplicates(self, batch: Sequence[OperationOutcome]) -> None:
        for record in batch:
            if self._index.holds(record.operation_id):
                problem = f"it already has an outcome in {thing(self._path)}"
                raise DuplicateOperation(record.operation_id, problem)

    def _read(self, action: Callable[[LockedFile, Place], _T], *, if_absent: _T) -> _T:
        try:
            return self._use(action, writing=False)
        except Failed as failure:
            if isinstance(failure.__cause__, FileNotFoundError):
                return if_absent
            raise

    def _use(self, action: Callable[[LockedFile, Place], _T], *, writing: bool) -> _T:
        """Do `action` under the lock, with an index that is up to date."""
        try:
            with self.turn, LockedFile(self._path, writing=writing) as file:
                try:
                    return action(file, self._index.refresh(file))
                except (sqlite3.Error, InvalidDocument):
                    # The index is corrupt, or it points at bytes that are not a record.
                    self._index.discard()
                    return action(file, self._index.refresh(file))
        except IsADirectoryError:
            raise not_a_file(self._path) from None
        except (OSError, sqlite3.Error) as error:
            raise unusable(self._path, error, writing=writing) from error
