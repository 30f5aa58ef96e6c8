"""Giving a finding its line, column and excerpt. Only the findings that are listed come here."""

from typing import Any

from outcome_contract._json import WHITESPACE
from outcome_contract._json.locating import Cursor, by_pointer, spans
from outcome_contract.checking.document_types import DocumentType
from outcome_contract.checking.reporting.excerpts import Excerpt, Excerpts, unparsed_excerpt
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract.findings import Finding
from outcome_contract.models import Problem
from outcome_contract_generated import codes

#: Where some characters of a text start and end.
Extent = tuple[int, int]


class Placer:
    """Places the findings of one passage, which was checked against `doctype` if it parsed."""

    def __init__(
        self,
        findings: list[Finding],
        passage: Passage,
        doctype: DocumentType[Any] | None,
        excerpts: bool,
    ) -> None:
        self._findings, self._passage, self._excerpts = findings, passage, excerpts
        # A text that is too large is marked at its start, and decoding it all would be slow.
        data = b"" if findings[0].code == codes.JSON_TOO_LARGE else passage.data
        self._text = text = data.decode(errors="replace")
        found = spans(text, {f.pointer.rpartition("/")[0] for f in findings}) if doctype else []
        self._spans = by_pointer(found)
        self._cursor = Cursor(text, passage.line, passage.column)
        self._cutter = (
            Excerpts.of_document(text, found, doctype) if doctype and found and excerpts else None
        )

    def in_order(self) -> list[tuple[Finding, Extent]]:
        """The findings in the order of the text, which is the order that `place` needs."""
        placed = [(finding, self._extent(finding)) for finding in self._findings]
        return sorted(placed, key=lambda each: each[1][0])

    def place(self, finding: Finding, extent: Extent) -> tuple[Problem, Excerpt | None]:
        start, end = extent
        problem = finding.problem()
        problem.pointer = self._passage.pointer + finding.pointer
        problem.line, problem.column = self._cursor.move_to(start)
        if self._excerpts and finding.code == codes.JSON_SYNTAX:
            return problem, unparsed_excerpt(self._text, start, self._passage.whole)
        return problem, self._cutter.at(start, end) if self._cutter else None

    def _extent(self, finding: Finding) -> Extent:
        """The characters to mark: the value, an unknown key, or the brace where one is missing."""
        if not self._spans:
            if (
                finding.code == codes.CONTRACT_UNKNOWN
            ):  # it has no offset, so mark the value's start
                start = len(self._text) - len(self._text.lstrip(WHITESPACE))
                return start, start
            return finding.offset, finding.offset
        pointer = finding.pointer
        while pointer not in self._spans:
            pointer = pointer.rpartition("/")[0]
        span = self._spans[pointer]
        if finding.code == codes.SCHEMA_UNKNOWN_KEY:
            return span.key, self._text.rindex('"', span.key, span.start) + 1
        return span.start, span.end if pointer == finding.pointer else span.start + 1
