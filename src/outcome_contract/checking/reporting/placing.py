"""Giving a finding its line, column and excerpt. Only the findings that are listed come here."""

from typing import Any

from outcome_contract._json import WHITESPACE
from outcome_contract._json.locating import Cursor, by_pointer, spans
from outcome_contract._json.pointers import lineage
from outcome_contract.checking.document_types import DocumentType
from outcome_contract.checking.reporting.excerpts import Excerpt, Excerpts, unparsed_excerpt
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract.findings import Finding
from outcome_contract.models import Problem
from outcome_contract_generated import codes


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
        # Of a text that is too large only the start is of use, and decoding it all would be slow.
        data = b"" if findings[0].code == codes.JSON_TOO_LARGE else passage.data
        self._text = text = data.decode(errors="replace")
        found = spans(text, {f.pointer.rpartition("/")[0] for f in findings}) if doctype else []
        self._spans = by_pointer(found)
        self._cursor = Cursor(text, passage.line, passage.column)
        self._cutter = (
            Excerpts.of_document(text, found, doctype) if doctype and found and excerpts else None
        )

    def in_order(self) -> list[Finding]:
        """The findings in the order of the text, which is the order that `place` needs."""
        return sorted(self._findings, key=lambda finding: self._extent(finding)[0])

    def place(self, finding: Finding) -> tuple[Problem, Excerpt | None]:
        start, end = self._extent(finding)
        problem = finding.problem()
        problem.pointer = self._passage.pointer + finding.pointer
        problem.line, problem.column = self._cursor.move_to(start)
        if self._excerpts and finding.code == codes.JSON_SYNTAX:
            return problem, unparsed_excerpt(self._text, start, self._passage.whole)
        return problem, self._cutter.at(start, end) if self._cutter else None

    def _extent(self, finding: Finding) -> tuple[int, int]:
        """The characters to mark: the value, an unknown key, or the brace where one is missing."""
        span = next(filter(None, map(self._spans.get, lineage(finding.pointer))), None)
        if span is None:
            start = finding.offset
            if finding.code == codes.CONTRACT_UNKNOWN:  # which is about the value, not the text
                start = len(self._text) - len(self._text.lstrip(WHITESPACE))
            return start, start
        if finding.code == codes.SCHEMA_UNKNOWN_KEY:
            return span.key, self._text.rindex('"', span.key, span.start) + 1
        return span.start, span.end if span.pointer == finding.pointer else span.start + 1
