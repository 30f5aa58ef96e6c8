"""Adding findings up to a verdict, and choosing the ones that are listed."""

from collections import Counter
from itertools import zip_longest
from typing import Any

from msgspec import UNSET, UnsetType, structs

from outcome_contract.checking.document_types import DocumentType
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.passages import Passage as Passage
from outcome_contract.errors import Refused
from outcome_contract.findings import Finding
from outcome_contract.models import Problem, Validation
from outcome_contract_generated import codes


class Verdict:
    """The verdict so far on one source, or on several.

    Every finding is counted, but at most `max_problems` are listed: the earliest errors, and the
    earliest warnings in any room that those leave. The list stays in the order of the input.
    """

    def __init__(self, options: Options, source: str | UnsetType = UNSET) -> None:
        self.options = options
        self.source = source
        self.documents = self.invalid = self.skipped = 0
        self.failed = False
        self.problems: list[Problem] = []
        #: One for each problem, if the options ask for them.
        self.excerpts: list[Any] = []
        #: How many findings of each code are not listed.
        self.omitted: Counter[str] = Counter()
        #: Where the warnings are in `problems`.
        self._warnings: list[int] = []
        #: How many more errors can be listed, and how many more warnings.
        self._error_room = max(0, options.max_problems)
        self._warning_room = self._error_room if options.list_warnings else 0

    def remaining(self) -> Options:
        """The options for a later part of the input, which need not place what has no room."""
        return structs.replace(
            self.options, max_problems=self._error_room, list_warnings=self._warning_room > 0
        )

    def add_document(
        self, findings: list[Finding], passage: Passage, doctype: DocumentType[Any] | None = None
    ) -> None:
        """Count one document, and record its findings."""
        # A document that was not checked is skipped if the reason is ignored, and is no pass.
        if findings and (first := findings[0].code) in self.options.ignore and first in codes.STOPS:
            self.skipped += 1
        else:
            self.documents += 1
            self.invalid += self.add(findings, passage, doctype)

    def add(
        self, findings: list[Finding], passage: Passage, doctype: DocumentType[Any] | None = None
    ) -> bool:
        """Record the findings of a passage checked against `doctype`; say whether they fail it."""
        options, fails = self.options, False
        listable = []
        for finding in findings:
            if (code := finding.code) in options.ignore:
                continue
            warns = code in codes.WARNINGS
            if options.strict or not warns:
                fails = self.failed = True
            if self._warning_room if warns else self._error_room:
                listable.append(finding)
            else:
                self.omitted[code] += 1
        if listable:
            self._place(listable, passage, doctype)
        return fails

    def absorb(self, later: "Verdict", lines_before: int = 0) -> None:
        """Add the verdict on a later part, whose lines are numbered from its own start."""
        self.documents += later.documents
        self.invalid += later.invalid
        self.skipped += later.skipped
        self.failed |= later.failed
        for problem, excerpt in zip_longest(later.problems, later.excerpts):
            if self._make_room(problem.code):
                if problem.line:
                    problem.line += lines_before
                self._list(problem, excerpt)
        if later.omitted:
            self.omitted.update(later.omitted)

    def validation(self) -> Validation:
        return Validation(
            ok=self.documents > 0 and not self.failed,
            documents=self.documents,
            invalid=self.invalid,
            problems=self.problems,
            omitted=self.omitted.total(),
        )

    def _place(
        self, findings: list[Finding], passage: Passage, doctype: DocumentType[Any] | None
    ) -> None:
        """List the findings for which there is room. Only those are worded."""
        from outcome_contract.checking.reporting.placing import Placer

        placer = Placer(findings, passage, doctype, self.options.excerpts)
        for finding in placer.in_order():
            if self._make_room(finding.code):
                self._list(*placer.place(finding))

    def _make_room(self, code: str) -> bool:
        """Whether a finding can be listed. If not, it is counted as omitted."""
        if not (self._warning_room if code in codes.WARNINGS else self._error_room):
            self.omitted[code] += 1
            return False
        if len(self.problems) == self.options.max_problems:  # the last warning gives way
            index = self._warnings.pop()
            self.omitted[self.problems.pop(index).code] += 1
            del self.excerpts[index : index + 1]
        return True

    def _list(self, problem: Problem, excerpt: Any) -> None:
        if problem.severity == "warning":
            self._warnings.append(len(self.problems))
        else:
            self._error_room -= 1
        self._warning_room = max(0, self._warning_room - 1)
        problem.source = problem.source or self.source
        self.problems.append(problem)
        if self.options.excerpts:
            self.excerpts.append(excerpt)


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
