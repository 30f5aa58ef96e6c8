"""A named journal while a database is configured: its file if it has one, or else the database."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from outcome_contract.journal import database, names
from outcome_contract.journal.file import Absent, JournalFile
from outcome_contract.journal.storage import Excerpt, Storage, Turn
from outcome_contract.models import OperationOutcome

_T = TypeVar("_T")


class FileOrDatabase:
    """A `Storage` that chooses at each request, since an import may move the journal at any time.

    It never creates the file, so a writer that was waiting for an import follows the journal.
    """

    def __init__(self, name: str, path: Path, turn: Turn) -> None:
        self._name = name
        self._file = JournalFile(path, turn, creates=False)

    @property
    def path(self) -> Path | None:
        return self._file.path if self._has_file() else None

    def read(self, start: int, limit: int) -> Excerpt:
        return self._ask(lambda home: home.read(start, limit))

    def stamp(self) -> Hashable:
        if self._has_file():
            return self._file.stamp()
        is_open = "_stored" in vars(self)  # Opening the database may wait, and this must not.
        return self._stored.stamp() if is_open else None

    def check(self, batch: Sequence[OperationOutcome]) -> None:
        self._ask(lambda home: home.check(batch))

    def append(self, batch: Sequence[OperationOutcome]) -> None:
        self._ask(lambda home: home.append(batch))

    def export(self) -> Iterator[bytes]:
        return self._ask(lambda home: home.export())

    def close(self) -> None:
        self._file.close()

    @cached_property
    def _stored(self) -> Storage:
        return database.open_journal(self._name)

    def _has_file(self) -> bool:
        return os.path.exists(self._file.path)  # noqa: PTH110 (Path's can raise.)

    def _ask(self, request: Callable[[Storage], _T]) -> _T:
        """Put `request` to the file, or to the database if there is none or it has just gone."""
        if names.exists(self._file.path):
            try:
                return request(self._file)
            except Absent:
                self._file.close()
        return request(self._stored)
