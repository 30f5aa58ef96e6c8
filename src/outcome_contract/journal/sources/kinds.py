"""A journal to read from start to end: a file, or one in the database."""

from __future__ import annotations

import os
import stat
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TypeAlias

from outcome_contract.checking.sources import (
    COMPRESSIONS,
    require_read_to,
    size_of,
    unpacked_blocks,
)
from outcome_contract.errors import OutcomeError
from outcome_contract.journal.errors import shrunk
from outcome_contract.journal.file import Scan
from outcome_contract.journal.records import Bunch, Header
from outcome_contract.models import OperationOutcome

if TYPE_CHECKING:
    from outcome_contract.journal.database.storage import StoredJournal


Block: TypeAlias = tuple[str, list[OperationOutcome]]
"""A journal's id, and consecutive outcomes of it."""


class Omitted(Exception):
    """The journal is not among those that were asked for. The argument says why."""


class Source(ABC):
    """A journal to read. `label` is what the user calls it."""

    #: The size of its file, which is 0 if it has none.
    size = 0
    #: When it last changed, in nanoseconds.
    modified = 0
    #: Whether it is in the data folder or the database, rather than at a path.
    is_named = False
    #: Whether it is a named journal that is still a file, although there is a shared database.
    is_local = False
    #: If set, why the journal is left out unread.
    omitted: str | None = None

    def __init__(self, label: str, identity: object, project: str | None) -> None:
        self.label = label
        #: Equal for two names of the same journal.
        self.identity = identity
        self._project = project

    @abstractmethod
    def journal_id(self) -> str | None:
        """The id in its header, if that can be found without using the journal up."""

    @abstractmethod
    def read(self) -> Iterator[Block]:
        """Its id with each block of its outcomes. Raises `Omitted`, `OSError` or a refusal."""

    def _admit(self, header: Header) -> None:
        if self._project not in (None, header.cwd) and not header.is_ours:
            raise Omitted("its header names another project's folder")


class FileSource(Source):
    """With a `project`, one of Zi's is omitted when its header names another folder."""

    def __init__(self, path: Path, label: str, project: str | None = None) -> None:
        super().__init__(label, os.path.realpath(path), project)
        self._path = path
        with suppress(OSError):  # Reading it will say what is wrong.
            found = path.stat()
            self.size = found.st_size if stat.S_ISREG(found.st_mode) else 0
            self.modified = found.st_mtime_ns

    def journal_id(self) -> str | None:
        if self.size:
            with suppress(OSError, OutcomeError), self._path.open("rb") as stream:
                first = next(self._parts(stream), BytesIO())
                return Scan(self._path.name).read_header(first).id
        return None

    def read(self) -> Iterator[Block]:
        # It is opened once, so renaming another file over it changes nothing.
        with self._path.open("rb") as stream:
            size, scan, parts = size_of(stream), Scan(self._path.name), self._parts(stream)
            try:
                self._admit(header := scan.read_header(first := next(parts, BytesIO())))
                for part in chain([first], parts):
                    for outcomes in scan.outcomes(part):
                        yield header.id, outcomes
            except (OutcomeError, OSError):  # What looks like damage may be the cut.
                if size_of(stream) < size:
                    raise shrunk(self.label) from None
                raise
            try:
                require_read_to(stream, size)
            except OSError:
                raise shrunk(self.label) from None

    def _parts(self, stream: BinaryIO) -> Iterator[BinaryIO]:
        """Streams of whole lines, which together are the journal."""
        if self._path.suffix in COMPRESSIONS:
            return map(BytesIO, unpacked_blocks(stream, self._path.suffix))
        return iter([stream])


class StoredSource(Source):
    """A journal in the database, as far as it went when it was chosen."""

    is_named = True

    def __init__(self, journal: StoredJournal, project: str | None = None) -> None:
        super().__init__(journal.name, (journal.name,), project)
        assert journal.head
        self._journal, self._head = journal, journal.head
        if changed := self._head.changed:
            self.modified = int(datetime.fromisoformat(changed).timestamp() * 1e9)

    def journal_id(self) -> str:
        return self._head.header.id

    def read(self) -> Iterator[Block]:
        self._admit(self._head.header)
        return ((self.journal_id(), each) for each in self._journal.outcomes(self._head.total))

    def bunches(self) -> Iterator[Bunch]:
        """What a report counts of the same outcomes, which is many times quicker to get."""
        self._admit(self._head.header)
        return self._journal.bunches(self._head.total)

    def outcomes_at(self, numbers: Sequence[int]) -> list[OperationOutcome]:
        """The outcomes with these numbers, as the moments of a bunch give them."""
        return self._journal.outcomes_at(numbers)
