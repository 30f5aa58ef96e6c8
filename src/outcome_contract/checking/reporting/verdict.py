"""Adding findings up to a verdict, and placing in their text the ones that will be shown."""

from collections import Counter
from typing import Any, NamedTuple

from msgspec import UNSET, UnsetType, structs

from outcome_contract._json.locating import Cursor, by_pointer, spans
from outcome_contract._json.pointers import lineage
from outcome_contract.checking.document_types import DocumentType
from outcome_contract.checking.options import Options
from outcome_contract.errors import Refused
from outcome_contract.findings import Finding
from outcome_contract.models import Problem, Validation
from outcome_contract_generated import codes

#: A document with one of these was not checked, so ignoring the code skips it, and is no pass.
_UNCHECKED = {
    codes.ACTION_TOO_MANY_STEPS,
    codes.ACTION_VERSION,
    codes.CONTRACT_UNKNOWN,
    codes.JOURNAL_VERSION,
    codes.JSON_ENCODING,
    codes.JSON_SYNTAX,
    codes.JSON_TOO_DEEP,
    codes.JSON_TOO_LARGE,
    codes.SEGMENT_TOO_DEEP,
    codes.SEGMENT_TOO_MANY,
}


class Passage(NamedTuple):
    """One document's text, and where in its source it starts."""

    data: bytes
    line: int = 1
    column: int = 1
    pointer: str = ""
    #: It is all of its source. A mere line could be a piece of anything, even of evidence.
    whole: bool = False


class Verdict:
    """The verdict so far on one source, or on several."""

    def __init__(self, options: Options, source: str | UnsetType = UNSET) -> None:
        self.options = options
        self.source = source
        self.documents = self.invalid = self.skipped = 0
        self.failed = False
        self.problems: list[Problem] = []
        #: One for each problem, if the options ask for them.
        self.excerpts: list[Any] = []
        self.omitted: Counter[str] = Counter()

    @property
    def room(self) -> int:
        return max(0, self.options.max_problems - len(self.problems))

    def remaining(self) -> Options:
        """The options for a later part of the input, which need not place what has no room."""
        return structs.replace(self.options, max_problems=self.room)

    def add_document(self, findings: list[Finding], passage: Passage, doctype: Any = None) -> None:
        first = findings[0].code if findings else ""
        if first in _UNCHECKED and first in self.options.ignore:
            self.skipped += 1
        else:
            self.documents += 1
            self.invalid += self.add(findings, passage, doctype)

    def add(
        self, findings: list[Finding], passage: Passage, doctype: DocumentType[Any] | None = None
    ) -> bool:
        """Record the findings of a passage checked against `form`; say whether they fail it."""
        findings = [finding for finding in findings if finding.code not in self.options.ignore]
        fails = any(self.options.strict or found.code not in codes.WARNINGS for found in findings)
        self.failed |= fails
        if findings and self.room:
            findings = self._place(findings, passage, doctype)
        for finding in findings:
            self.omitted[finding.code] += 1
        return fails

    def absorb(self, later: "Verdict", lines_before: int = 0) -> None:
        """Add the report of a later part, whose lines are numbered from its own start."""
        self.documents += later.documents
        self.invalid += later.invalid
        self.skipped += later.skipped
        self.failed |= later.failed
        room = self.room
        for problem in later.problems[:room]:
            if problem.line:
                problem.line += lines_before
            problem.source = problem.source or self.source
            self.problems.append(problem)
        self.excerpts += later.excerpts[:room]
        if later.omitted or len(later.problems) > room:
            self.omitted.update(problem.code for problem in later.problems[room:])
            self.omitted.update(later.omitted)

    def validation(self) -> Validation:
        return Validation(
            ok=self.documents > 0 and not self.failed,
            documents=self.documents,
            invalid=self.invalid,
            problems=self.problems,
            omitted=self.omitted.total(),
        )

    def _place(self, findings: list[Finding], passage: Passage, doctype: Any) -> list[Finding]:
        """Turn the earliest findings into problems while there is room, and return the rest."""
        from outcome_contract.checking.reporting.excerpts import Excerpts, unparsed_excerpt

        # Of a text that is too large only the start is of use, and decoding it all would be slow.
        data = b"" if findings[0].code == codes.JSON_TOO_LARGE else passage.data
        text = data.decode(errors="replace")
        found = spans(text, {f.pointer.rpartition("/")[0] for f in findings}) if doctype else []
        located = by_pointer(found)

        def extent(finding: Finding) -> tuple[int, int]:
            span = next((located[p] for p in lineage(finding.pointer) if p in located), None)
            if span is None:
                return finding.offset, finding.offset
            if finding.code == codes.SCHEMA_UNKNOWN_KEY:
                return span.key, text.rindex('"', span.key, span.start) + 1
            return span.start, span.end if span.pointer == finding.pointer else span.start + 1

        ordered = sorted(findings, key=lambda finding: extent(finding)[0])
        cursor = Cursor(text, passage.line, passage.column)
        cutter = (
            Excerpts.of_document(text, found, doctype) if found and self.options.excerpts else None
        )
        room = self.room
        for finding in ordered[:room]:
            start, end = extent(finding)
            problem = finding.problem()
            problem.pointer = passage.pointer + finding.pointer
            problem.source = self.source
            problem.line, problem.column = cursor.move_to(start)
            self.problems.append(problem)
            if self.options.excerpts and finding.code == codes.JSON_SYNTAX:
                self.excerpts.append(unparsed_excerpt(text, start, passage.whole))
            elif self.options.excerpts:
                self.excerpts.append(cutter and cutter.at(start, end))
        return ordered[room:]


def no_documents(validation: Validation) -> Refused:
    """The refusal for input in which there was nothing to check."""
    return Refused(
        "no-documents",
        "the input",
        "it holds no document to check",
        "give JSON text, a JSON or JSON Lines file, or a folder of them",
        problems=validation.problems,
        data={key: getattr(validation, key) for key in ("ok", "documents", "invalid", "omitted")},
    )
