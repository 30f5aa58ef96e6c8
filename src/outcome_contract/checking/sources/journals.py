"""Checking a journal a block at a time, for validators and for readers."""

from codecs import BOM_UTF8
from typing import Any, NamedTuple

from msgspec import UNSET

from outcome_contract._json import Unreadable, read
from outcome_contract._json.lines import is_blank, split
from outcome_contract.checking.document_types import (
    DOCUMENT_TYPES,
    ENTRY,
    HEADER,
    DocumentType,
    DocumentTypes,
)
from outcome_contract.checking.documents import Checked
from outcome_contract.checking.rules.journal import Chain
from outcome_contract.findings import Finding
from outcome_contract.models import OperationOutcome
from outcome_contract_generated import codes, models
from outcome_contract_generated.words import ENTRY_TYPES

_TORN = Finding(codes.JOURNAL_TORN_LINE, "", "the last line is cut short, and was skipped")
_NO_HEADER = Finding(codes.JOURNAL_HEADER, "", 'expected a header, with "type": "session"')
_SECOND_HEADER = Finding(codes.JOURNAL_HEADER, "", "found a second header; expected an entry")
_SHAPE_CODES = ("json.", "schema.")
_TEARS = {codes.JSON_SYNTAX, codes.JSON_ENCODING}


class Flagged(NamedTuple):
    """A line with findings. Its number counts from 1 over everything that has been fed."""

    line: int
    data: bytes
    findings: list[Finding]
    doctype: DocumentType[Any] | None


class Read(NamedTuple):
    """What one block held."""

    #: Its operation outcomes that have no findings, and the number of each one's line.
    outcomes: list[OperationOutcome]
    outcome_lines: list[int]
    flagged: list[Flagged]


class JournalCheck:
    """Feed it a journal's blocks of whole lines, in order. Only the last may lack its LF.

    With `midway`, the first block is taken to come from after the header. The first entry's parent
    is then not judged, unless the caller sets `chain.last_id`.
    """

    def __init__(self, doctypes: DocumentTypes = DOCUMENT_TYPES, *, midway: bool = False) -> None:
        self.header: models.JournalHeader | None = None
        self.chain = Chain()
        self.lines = 0
        self.started = midway
        #: The header is of another format, so that nothing after it is checked.
        self.foreign = False
        self._operation = doctypes["operation-outcome"]

    def feed(self, block: bytes, *, keep: bool = True) -> Read:
        """Check a block. Without `keep`, its outcomes are not collected, which is quicker."""
        outcomes, outcome_lines, flagged = held = Read([], [], [])
        accept, rules, link = self._operation.accept, self._operation.rules, self.chain.link
        lines = split(block if self.lines or self.started else block.removeprefix(BOM_UTF8))
        number = self.lines
        entry: Any
        operation, mixed = self._operation, False
        doctype: DocumentType[Any] | None
        for number, line in enumerate(lines, self.lines + 1):
            # Among other entries, looking for the word is far quicker than a decoder's refusal.
            likely = not mixed or line.find(b"operation_outcome") > 0
            if likely and self.started and (entry := accept(line)):
                findings, doctype = link(entry.id, entry.parent_id, entry.operation_id), operation
                findings += rules(entry)
            elif self.started and (entry := ENTRY.accept(line)) and entry.type in ENTRY_TYPES:
                findings, doctype = link(entry.id, entry.parent_id, UNSET), ENTRY
                mixed = True
            elif self.foreign or is_blank(line):
                continue
            else:
                findings, doctype, entry = self._entry(line) if self.started else self._header(line)
            if findings:
                flagged.append(Flagged(number, line, findings, doctype))
            elif keep and doctype is operation:
                outcomes.append(entry)
                outcome_lines.append(number)
        self.lines = number
        return held

    def _header(self, line: bytes) -> Checked:
        self.started = True
        if header := HEADER.accept(line):
            findings: list[Finding] = []
        else:
            try:
                value = read(line)
            except Unreadable as error:
                return Checked([error.finding])
            if _type(value) != "session":
                return Checked([_NO_HEADER])
            header, findings = HEADER.decide(value)
        if header is None:
            self.foreign, self.started = True, False
        elif not findings:
            self.header, self.chain.last_id = header, None
        return Checked(findings, HEADER)

    def _entry(self, line: bytes) -> Checked:
        try:
            value = read(line)
        except Unreadable as error:
            if error.finding.code in _TEARS and not line.endswith(b"\n"):
                return Checked([_TORN])
            return self._unlinked(error.finding)
        if _type(value) == "session":
            return self._unlinked(_SECOND_HEADER)
        doctype = self._operation if _type(value) == "operation_outcome" else ENTRY
        model, findings = doctype.decide(value)
        faulted = {found.pointer for found in findings if found.code.startswith(_SHAPE_CODES)}

        def sound(pointer: str, field: str) -> Any:
            return getattr(model, field, UNSET) if faulted.isdisjoint(("", pointer)) else UNSET

        findings += self.chain.link(
            sound("/id", "id"),
            sound("/parentId", "parent_id"),
            sound("/operationId", "operation_id"),
        )
        return Checked(findings, doctype, model)

    def _unlinked(self, finding: Finding) -> Checked:
        self.chain.link(UNSET, UNSET, UNSET)
        return Checked([finding])


def _type(value: Any) -> Any:
    return value.get("type") if isinstance(value, dict) else None
