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
    """The kind under which repeats are counted. All the unknown keys of an object are one kind."""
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
        #: How many findings are not listed, by kind; or by code and "" if repeats are not limited.
        self.omitted: defaultdict[Kind, int] = defaultdict(int)
        self._capacity = max(0, options.max_problems)
        #: How many more can be listed. An error can take a warning's place, but not the reverse.
        self._error_room = self._warning_room = self._capacity
        self._warning_indexes: list[int] = []
        #: How many of each kind have been listed, here or earlier, if repeats are limited.
        self._listed: dict[Kind, int] = {}

    def continue_from(self, earlier: "Listing") -> None:
        """Start with only the room that `earlier` has left, since it will take over this list."""
        self._error_room = self._capacity = earlier._error_room
        self._warning_room = earlier._warning_room
        self._listed = earlier._listed.copy()

    def take_over(self, later: "Listing", lines_before: int) -> None:
        """Add the list of a later part of the input, which starts after `lines_before` lines."""
        for problem, excerpt in zip_longest(later.problems, later.excerpts):
            if self._make_room(problem.code, problem.pointer):
                if problem.line:
                    problem.line += lines_before
                self._append(problem, excerpt)
        for kind, count in later.omitted.items():
            self.omitted[kind] += count

    def omits(self, code: str, pointer: str) -> bool:
        """If there is no room to list such a finding, count it as omitted and return True."""
        room = self._warning_room if code in codes.WARNINGS else self._error_room
        if most := self.options.max_repeats:
            kind = group_of(code, pointer)
            room = room and self._listed.get(kind, 0) < most
        else:
            kind = code, ""
        if not room:
            self.omitted[kind] += 1
        return not room

    def list_findings(
        self, findings: list[Finding], passage: Passage, doctype: DocumentType[Any] | None
    ) -> None:
        """Word, place and list the findings of one passage, for as long as there is room."""
        from outcome_contract.checking.reporting.placing import Placer  # valid input never needs it

        placer = Placer(findings, passage, doctype, self.options.excerpts)
        for finding, extent in placer.in_order():
            if self._make_room(finding.code, passage.pointer + finding.pointer):
                self._append(*placer.place(finding, extent))

    def _make_room(self, code: str, pointer: str) -> bool:
        """Whether a finding can be listed. In a full list, the last warning gives way to it."""
        if self.omits(code, pointer):
            return False
        if len(self.problems) == self._capacity:
            index = self._warning_indexes.pop()
            warning = self.problems.pop(index)
            del self.excerpts[index : index + 1]
            pointer = warning.pointer if self.options.max_repeats else ""
            self.omitted[group_of(warning.code, pointer)] += 1
        return True

    def _append(self, problem: Problem, excerpt: Any) -> None:
        if problem.severity == "warning":
            self._warning_indexes.append(len(self.problems))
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
