"""The requests that a journal's file answers, each under its lock and with its index."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeVar

from outcome_contract import _json
from outcome_contract._json.lines import BLOCK_BYTES
from outcome_contract.checking import InvalidDocument
from outcome_contract.checking.sources import COMPRESSIONS
from outcome_contract.errors import Failed
from outcome_contract.journal import records, times
from outcome_contract.journal.errors import (
    DamagedJournal,
    JournalReplaced,
    already_recorded,
    compressed,
    maybe_written,
    thing,
    unusable,
)
from outcome_contract.journal.file.index import Index
from outcome_contract.journal.file.locking import LockedFile, NotTakenBack, not_a_file, stamp_of
from outcome_contract.journal.file.scan import Place
from outcome_contract.journal.storage import Excerpt, Turn
from outcome_contract.models import OperationOutcome

_T = TypeVar("_T")


class Absent(Exception):
    """There is no file, and this `JournalFile` may not create one."""


class JournalFile:
    """A `Storage` in a file. Each request takes `turn`, since threads share the index."""

    def __init__(self, path: Path, turn: Turn, *, creates: bool = True) -> None:
        self.path = path
        self._turn = turn
        self._creates = creates
        self._index = Index(path)

    def read(self, start: int, limit: int) -> Excerpt:
        def read(file: LockedFile, place: Place) -> Excerpt:
            spans = self._index.spans(start, min(limit, place.total)) if start < place.total else []
            outcomes = [records.decode(file.read(*span)) for span in spans]
            return Excerpt(place.journal_id, place.total, outcomes, file.stamp)

        return self._read(read, if_absent=Excerpt(None, 0, [], None))

    def stamp(self) -> Hashable:
        try:
            return stamp_of(self.path.stat())
        except OSError:
            return None

    def export(self) -> Iterator[bytes]:
        def begin(file: LockedFile, place: Place) -> Iterator[bytes]:
            return self._pieces(file.reopened(), place.end)

        return self._read(begin, if_absent=iter(()))

    def hand_over(self, take: Callable[[BinaryIO], _T], *, retire: bool) -> tuple[_T, Path]:
        """Let `take` read the journal while nobody can append, and then retire the file.

        Returns what `take` does, and where the file is now. Raises `Absent`.
        """
        with self._locked(writing=False) as file:
            taken = take(file.stream(0))
            if not retire:
                return taken, self.path
            self._index.discard()
            try:
                return taken, file.retire()
            except OSError as error:
                raise Failed(
                    "journal-unwritable",
                    thing(self.path.name),
                    f"it was stored, but its file cannot be renamed ({error.strerror}), so its "
                    "name still leads to the file",
                    "see that you may write to its folder, and import it again",
                ) from error

    def check(self, batch: Sequence[OperationOutcome]) -> None:
        self._use(lambda _, __: self._refuse_duplicates(batch), writing=True)

    def append(self, batch: Sequence[OperationOutcome]) -> None:
        self._use(lambda file, place: self._write(file, place, batch), writing=True)

    def close(self) -> None:
        with self._turn:
            self._index.close()

    def _write(self, file: LockedFile, place: Place, batch: Sequence[OperationOutcome]) -> None:
        self._refuse_duplicates(batch)
        journal_id, last_id, total, end = place
        now = times.now()
        if journal_id is None:
            (journal_id, _, _), lead = records.new_header(now)
        else:
            lead = b"" if file.read(end - 1, end) == b"\n" else b"\n"
        records.link(batch, last_id, now)
        try:
            file.write(lead + b"\n".join(map(_json.encode, batch)) + b"\n", end)
        except NotTakenBack as error:
            raise maybe_written(self.path.name, error, batch[0].id, total) from error
        place = Place(journal_id, batch[-1].id, total + len(batch), file.size)
        self._index.wrote(file, (record.operation_id for record in batch), place)

    def _refuse_duplicates(self, batch: Sequence[OperationOutcome]) -> None:
        for record in batch:
            if self._index.holds(record.operation_id):
                raise already_recorded(self.path.name, record.operation_id)

    def _pieces(self, stream: BinaryIO, end: int) -> Iterator[bytes]:
        piece = b"\n"
        with stream:
            while end:
                if not (piece := stream.read(min(end, BLOCK_BYTES))):
                    raise JournalReplaced(self.path.name)
                end -= len(piece)
                yield piece
        if not piece.endswith(b"\n"):
            yield b"\n"

    def _read(self, action: Callable[[LockedFile, Place], _T], *, if_absent: _T) -> _T:
        try:
            return self._use(action, writing=False)
        except Absent:
            if self._creates:
                return if_absent
            raise

    def _use(self, action: Callable[[LockedFile, Place], _T], *, writing: bool) -> _T:
        """Do `action` under the lock, with an index that is up to date."""
        with self._locked(writing=writing) as file:
            try:
                return action(file, self._index.refresh(file))
            except (sqlite3.Error, InvalidDocument):
                # The index is corrupt, or it points at bytes that are not a record.
                self._index.discard()
                return action(file, self._index.refresh(file))

    @contextmanager
    def _locked(self, *, writing: bool) -> Iterator[LockedFile]:
        locked = LockedFile(self.path, self._turn, writing=writing, creates=self._creates)
        try:
            with self._turn, locked as file:
                yield file
        except DamagedJournal as error:
            if error.line == 1 and self.path.suffix in COMPRESSIONS:
                raise compressed(self.path.name) from None
            raise
        except IsADirectoryError:
            raise not_a_file(self.path) from None
        except (OSError, sqlite3.Error) as error:
            would_create = writing and self._creates
            if isinstance(error, FileNotFoundError) and not would_create:
                raise Absent from None
            raise unusable(self.path.name, error, writing=writing) from error
