"""One pass through a journal with the checker, which stops at the first error."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress
from typing import Any, BinaryIO, NamedTuple, TypeAlias

from outcome_contract import _json
from outcome_contract._json import lines
from outcome_contract.checking import InvalidDocument, Options, Passage, Verdict
from outcome_contract.checking.sources import CheckedLines, JournalCheck, WholeChain
from outcome_contract.journal import zi
from outcome_contract.journal.errors import DamagedJournal
from outcome_contract.journal.records import FORMAT, MARK, Header, from_zi_result
from outcome_contract.models import OperationOutcome
from outcome_contract_generated import codes

Located: TypeAlias = tuple[OperationOutcome, int, int]
"""An outcome, and the offsets at which its line starts and stops."""


class Place(NamedTuple):
    """How far a journal has been read. A torn line, if there is one, starts at `end`."""

    journal_id: str | None = None
    last_id: str | None = None
    total: int = 0
    end: int = 0


_START = Place()


class Scan:
    """Reads a journal from its start, or from `place`. Raises `DamagedJournal`."""

    def __init__(self, name: str, place: Place = _START) -> None:
        self.place = place
        self._name = name
        self._check = JournalCheck(chain=WholeChain(place.last_id) if place.end else None)
        self._digest = 0
        self._at_line_start = True

    def read_header(self, stream: BinaryIO) -> Header:
        while not self._check.header:
            if not (line := lines.read_block(stream, 1)):
                raise DamagedJournal(self._name, _json.EMPTY.problem())
            self._feed([line])
        header = self._check.header
        return Header(header.id, header.cwd, _json.load(line).get(MARK) == FORMAT)

    def outcomes(self, stream: BinaryIO) -> Iterator[list[OperationOutcome]]:
        """The rest of the outcomes, a block at a time."""
        for block in self._blocks(stream):
            batch = [*lines.split(block)]
            yield [*filter(None, self._line_by_line(batch, self._feed(batch)))]

    def located(self, stream: BinaryIO) -> Iterator[list[Located]]:
        """The same, as an index needs them. It moves `place` along."""
        for block in self._blocks(stream):
            journal_id, _, total, end = self.place
            batch = [*lines.split(block)]
            starts = list(accumulate(map(len, batch), initial=end))
            read = self._feed(batch)
            by_line = self._line_by_line(batch, read)
            located: list[Any] = [
                *compress(zip(by_line, starts, starts[1:], strict=False), by_line)
            ]
            is_torn = any(found.code == codes.JOURNAL_TORN_LINE for found in read.checked[-1][0])
            header, last_id = self._check.header, self._check.chain.last_id
            self.place = Place(
                header.id if header else journal_id,
                last_id if isinstance(last_id, str) else None,
                total + len(located),
                starts[-2] if is_torn else starts[-1],
            )
            self._digest = zlib.crc32(block, self._digest)
            yield located

    def continues(self, stream: BinaryIO) -> bool:
        """Whether `stream` starts with all that was located, so that reading can go on."""
        digest, end = 0, self.place.end
        for start in range(0, end, lines.BLOCK_BYTES):
            digest = zlib.crc32(stream.read(min(lines.BLOCK_BYTES, end - start)), digest)
        return self._at_line_start and digest == self._digest

    def _blocks(self, stream: BinaryIO) -> Iterator[bytes]:
        # Stop after a line with no LF: any further bytes are the rest of it, written just now.
        while self._at_line_start and (block := lines.read_block(stream, lines.BLOCK_BYTES)):
            self._at_line_start = block.endswith(b"\n")
            yield block

    def _line_by_line(
        self, batch: list[bytes], read: CheckedLines
    ) -> Sequence[OperationOutcome | None]:
        """The outcome on each of the lines that were fed last, or None where there is none."""
        if len(read.outcomes) == len(batch):
            return read.outcomes
        by_line: list[OperationOutcome | None] = []
        for line, (_, _, entry) in zip(batch, read.checked, strict=True):
            if type(entry) is OperationOutcome:
                by_line.append(entry)
            elif entry and entry.type in zi.RESULT_TYPES:
                number = self._check.lines - len(batch) + len(by_line) + 1
                by_line.append(self._zi_result(line, number))
            else:
                by_line.append(None)
        return by_line

    def _zi_result(self, line: bytes, number: int) -> OperationOutcome:
        try:
            return from_zi_result(line)
        except InvalidDocument as error:
            error.problems[0].line = number
            raise DamagedJournal(self._name, error.problems[0]) from None

    def _feed(self, batch: list[bytes]) -> CheckedLines:
        read = self._check.feed(batch)
        for line, data, findings, doctype in read.flagged:
            if errors := [found for found in findings if found.code not in codes.WARNINGS]:
                placed = Verdict(Options(max_problems=1))
                placed.add(errors, Passage(data, line), doctype)
                raise DamagedJournal(self._name, placed.problems[0])
        return read
