"""One pass through a journal with the checker, which stops at the first error."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO, TypeAlias

from outcome_contract.checking import jsontext, lines
from outcome_contract.checking.journals import JournalCheck, Read
from outcome_contract.journal._records import FORMAT, MARK
from outcome_contract.journal.errors import DamagedJournal
from outcome_contract_generated import codes
from outcome_contract_generated.models import JournalHeader, OperationOutcome

Located: TypeAlias = tuple[str, int, int]
"""An outcome's operation id, and where its line starts and stops."""

# Small enough for a block's records to stay in the processor's cache while they are counted.
_BLOCK_BYTES = 1 << 18


class Scan:
    """Reads the header at once, and the rest on request. Raises `DamagedJournal`."""

    header: JournalHeader

    def __init__(self, path: Path, stream: BinaryIO) -> None:
        self._path = path
        self._check = JournalCheck()
        self._digest = 0
        self._at_line_start = True
        self.end = 0
        """Where the last whole record that was read stops. A torn line starts here."""
        self.total = 0
        while not self._check.header:
            if not (line := lines.read_block(stream, 1)):
                raise DamagedJournal(path, jsontext.EMPTY.problem())
            self._feed_and_place(line)
        self.header = self._check.header
        self.is_ours: bool = jsontext.load(line).get(MARK) == FORMAT

    @property
    def last_id(self) -> str | None:
        last_id = self._check.chain.last_id
        return last_id if isinstance(last_id, str) else None

    def outcomes(self, stream: BinaryIO) -> Iterator[list[OperationOutcome]]:
        """The rest of the outcomes, a block at a time."""
        while block := lines.read_block(stream, _BLOCK_BYTES):
            yield self._feed(block).outcomes
            if not block.endswith(b"\n"):  # A writer may be about to finish this line.
                return

    def located(self, stream: BinaryIO) -> Iterator[list[Located]]:
        """The same, as an index needs them. It moves `end` and `total` along."""
        while self._at_line_start and (block := lines.read_block(stream, _BLOCK_BYTES)):
            first_line = self._check.lines + 1
            starts = list(accumulate(map(len, lines.split(block)), initial=self.end))
            read = self._feed_and_place(block)
            yield [
                (outcome.operation_id, starts[line - first_line], starts[line - first_line + 1])
                for outcome, line in zip(read.outcomes, read.outcome_lines, strict=True)
            ]

    def continues_in(self, stream: BinaryIO) -> bool:
        """Whether `stream` starts with all that was read, so that reading can go on at `end`."""
        digest = 0
        for start in range(0, self.end, _BLOCK_BYTES):
            digest = zlib.crc32(stream.read(min(_BLOCK_BYTES, self.end - start)), digest)
        return self._at_line_start and digest == self._digest

    def _feed_and_place(self, block: bytes) -> Read:
        read = self._feed(block)
        last = read.flagged[-1] if read.flagged else None
        is_torn = last and last.findings[0].code == codes.JOURNAL_TORN_LINE
        self.end += len(block) - (len(last.data) if last and is_torn else 0)
        self.total += len(read.outcomes)
        self._digest = zlib.crc32(block, self._digest)
        self._at_line_start = block.endswith(b"\n")
        return read

    def _feed(self, block: bytes) -> Read:
        read = self._check.feed(block)
        for flagged in read.flagged:
            for finding in flagged.findings:
                if finding.code not in codes.WARNINGS:
                    problem = finding.problem()
                    problem.line = flagged.line
                    raise DamagedJournal(self._path, problem)
        return read
