"""Choosing the findings that are listed."""

from collections import defaultdict
from itertools import zip_longest
from typing import Any

from msgspec import UNSET, UnsetType

from outcome_contract.checking.document_types import DocumentType
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.allowance import Kind, kind_of_problem
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract.findings import Finding
from outcome_contract.models import Problem
from outcome_contract_generated import codes


def group_of(code: str, pointer: str) -> Kind:
    """The kind under which repeats are counted. An object's unknown keys are all of one."""
    if code == codes.SCHEMA_UNKNOWN_KEY and pointer:
        pointer = f"{pointer.rpartition('/')[0]}/*"
    return kind_of_problem(code, pointer)


class Listing:
    """Every finding is counted, but at most `max_problems` are listed.

    They are the earliest errors, and the earliest warnings in any room that those leave. The list
    stays in the order of the input.
    """

    def __init__(self, options: Options, source: str | UnsetType = UNSET) -> None:
        self.options = options
        self.source = source
        self.problems: list[Problem] = []
        #: One for each problem, if the options ask for them.
        self.excerpts: list[Any] = []
        #: How many findings are not listed. Unless repeats are limited, a kind's pattern is empty.
        self.omitted: defaultdict[Kind, int] = defaultdict(int)
        #: Where the warnings are in `problems`.
        self._warnings: list[int] = []
        #: How many more errors can be listed, and how many more warnings.
        self._error_room = self._warning_room = self._size = max(0, options.max_problems)
        #: How many of each kind have been listed, here or earlier, if repeats are limited.
        self._listed: dict[Kind, int] = {}

    def _follow(self, earlier: "Listing") -> None:
        """Place nothing for which `earlier`, which will absorb this, has no room."""
        self._error_room = self._size = earlier._error_room
        self._warning_room = earlier._warning_room
        self._listed = earlier._listed.copy()

    def _absorb_list(self, later: "Listing", lines_before: int) -> None:
        for problem, excerpt in zip_longest(later.problems, later.excerpts):
            if self._make_room(problem.code, problem.pointer):
                if problem.line:
                    problem.line += lines_before
                self._list(problem, excerpt)
        for kind, count in later.omitted.items():
            self.omitted[kind] += count

    def _has_room(self, code: str, pointer: str) -> bool:
        """Whether a finding can be listed. If not, it is counted as omitted."""
        room = self._warning_room if code in codes.WARNINGS else self._error_room
        if repeats := self.options.max_repeats:
            kind = group_of(code, pointer)
            if room and self._listed.get(kind, 0) < repeats:
                return True
            self.omitted[kind] += 1
            return False
        if not room:
            self.omitted[code, ""] += 1
        return room > 0

    def _place(
        self, findings: list[Finding], passage: Passage, doctype: DocumentType[Any] | None
    ) -> None:
        """List the findings for which there is room. Only those are worded."""
        from outcome_contract.checking.reporting.placing import Placer

        placer = Placer(findings, passage, doctype, self.options.excerpts)
        for finding in placer.in_order():
            if self._make_room(finding.code, passage.pointer + finding.pointer):
                self._list(*placer.place(finding))

    def _make_room(self, code: str, pointer: str) -> bool:
        if not self._has_room(code, pointer):
            return False
        if len(self.problems) == self._size:  # the last warning gives way
            index = self._warnings.pop()
            gone = self.problems.pop(index)
            pointer = gone.pointer if self.options.max_repeats else ""
            self.omitted[group_of(gone.code, pointer)] += 1
            del self.excerpts[index : index + 1]
        return True

    def _list(self, problem: Problem, excerpt: Any) -> None:
        if problem.severity == "warning":
            self._warnings.append(len(self.problems))
        else:
            self._error_room -= 1
        self._warning_room = max(0, self._warning_room - 1)
        if self.options.max_repeats:
            kind = group_of(problem.code, problem.pointer)
            self._listed[kind] = self._listed.get(kind, 0) + 1
        problem.source = problem.source or self.source
        self.problems.append(problem)
        if self.options.excerpts:
            self.excerpts.append(excerpt)
