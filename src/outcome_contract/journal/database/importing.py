"""Putting a journal's file into the database, whole and byte for byte."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

from outcome_contract._text import show
from outcome_contract.errors import Refused
from outcome_contract.journal.database import rows
from outcome_contract.journal.database.rows import Row
from outcome_contract.journal.database.storage import StoredJournal
from outcome_contract.journal.errors import thing
from outcome_contract.journal.file import Scan
from outcome_contract.store.columns import ascii_json

_COMPARED_AT_ONCE = 1000


def store_file(file_name: str, stream: BinaryIO, name: str) -> int:
    """Store the journal in `stream` as `name`, in one transaction, and count its outcomes.

    What an earlier import stored of the same journal is passed over, so it can be run again.
    """
    journal, lines = StoredJournal(name), _Lines(file_name, stream)
    waiting = lines.rows(name)
    with journal.writing() as (db, head):
        stored = head.total + 1 if head else 0
        for first in range(0, stored, _COMPARED_AT_ONCE):
            own = [row.text for row in islice(waiting, min(_COMPARED_AT_ONCE, stored - first))]
            if own != rows.texts(db, name, first, first + len(own) - 1):
                raise Refused(
                    "journal-exists",
                    thing(file_name),
                    f"the database has another history under the name {show(name)}",
                    "import it under a name of its own, with --as OTHER",
                    status=409,
                )
        rows.insert(db, name, waiting)
    return lines.scan.place.total


class _Lines:
    """A journal's file, checked as it is cut into rows."""

    def __init__(self, file_name: str, stream: BinaryIO) -> None:
        self._stream = stream
        self._header = Scan(file_name).read_header(stream)
        stream.seek(0)
        self.scan = Scan(file_name)

    def rows(self, name: str) -> Iterator[Row]:
        """Each row has the text from its own line up to the next outcome. A torn line is left."""
        row, start = rows.header_row(self._header, b""), 0
        for located in filter(None, self.scan.located(self._stream)):
            block, offset = self._text(start, located[-1][1]), start
            for outcome, next_start, _ in located:
                yield row._replace(text=block[start - offset : next_start - offset])
                row, start = rows.outcome_row(name, row.number + 1, outcome, b""), next_start
                if not self._header.is_ours:  # Zi's results can repeat an operation id.
                    row = row._replace(operation_key=None)
        place = self.scan.place
        text = self._text(start, place.end).removesuffix(b"\n") + b"\n"
        yield row._replace(text=text, last_id=ascii_json(place.last_id))

    def _text(self, start: int, stop: int) -> bytes:
        resume = self._stream.tell()
        self._stream.seek(start)
        text = self._stream.read(stop - start)
        self._stream.seek(resume)
        return text
