"""Checking a journal some lines at a time, for validators and for readers."""

from codecs import BOM_UTF8
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from typing import Any, NamedTuple, TypeAlias

from msgspec import UNSET

from outcome_contract._json.lines import is_blank
from outcome_contract.checking.document_types import (
    DOCUMENT_TYPES,
    ENTRY,
    HEADER,
    KNOWN_ENTRY,
    DocumentType,
    DocumentTypes,
)
from outcome_contract.checking.documents import Check, Checked, all_clean, deciding, two_paths
from outcome_contract.checking.sources.chains import Stretch, WholeChain
from outcome_contract.findings import Finding
from outcome_contract.models import OperationOutcome
from outcome_contract_generated import codes, messages, models
from outcome_contract_generated.words import ENTRY_TYPES

#: A line with findings: its number, counted from 1 over all that has been fed; its bytes; the
#: findings; and the type that it was checked against.
Flagged: TypeAlias = tuple[int, bytes, list[Finding], DocumentType[Any] | None]

_OUTCOME = "operation_outcome"
_UNCHECKED: Checked = ([], None, None)
#: What a line can be faulted for when a crash has cut it short.
_TEARS = {codes.JSON_SYNTAX, codes.JSON_ENCODING}
#: Writers put `type` first, and this much of a line reaches into its value.
_START = len(b'{"type":"op')


class CheckedLines(NamedTuple):
    """What some lines of a journal held."""

    #: One for each line. A line that is blank, or is not checked, has no findings and no type.
    checked: list[Checked]
    #: The operation outcomes that have no findings.
    outcomes: list[OperationOutcome]
    flagged: list[Flagged]


class JournalCheck:
    """Feed it a journal's lines in order, with their endings. Only the last may lack its LF.

    With a `chain`, the first line is taken to come after the header, and to continue that chain.
    """

    def __init__(
        self, doctypes: DocumentTypes = DOCUMENT_TYPES, chain: WholeChain | None = None
    ) -> None:
        self.header: models.JournalHeader | None = None
        self.chain = chain or WholeChain()
        self.lines = 0
        #: The lines that follow are entries.
        self.started = chain is not None
        #: The header is of another format, so that nothing after it is checked.
        self.foreign = False
        self._operation = doctypes["operation-outcome"]
        self._checks = _entry_checks(self._operation)
        #: The check for all of the next lines, if the last ones were much alike.
        self._likely: Check | None = None

    def feed(self, lines: list[bytes]) -> CheckedLines:
        """Check the next lines. Some hundreds at a time are quickest."""
        result = CheckedLines([], [], [])
        if not self.started:
            self._feed_header(lines, result)
            lines = lines[len(result.checked) :]
        if not lines:
            return result
        if self._likely is self._checks.outcome_first and (clean := self._as_outcomes(lines)):
            return clean
        if likely := self._likely:
            checked = [likely(line) for line in lines]
        else:
            by_start, by_search = self._checks.by_start.get, self._checks.by_search
            checked = [by_start(line[:_START], by_search)(line) for line in lines]
        if not self._link_together(checked, result):
            self._link_each(lines, checked, result)
        self.lines += len(lines)
        self._likely = self._check_like(result)
        return result

    def _as_outcomes(self, lines: list[bytes]) -> CheckedLines | None:
        """Take the lines in one step, if each is an outcome and nothing is wrong with any."""
        outcomes = all_clean(self._operation, lines)
        if not (outcomes and self._extend(outcomes, outcomes)):
            return None
        self.lines += len(lines)
        return CheckedLines(list(zip(repeat([]), repeat(self._operation), outcomes)), outcomes, [])

    def _check_like(self, last: CheckedLines) -> Check | None:
        """The one check that would have been quickest for these lines, if there is one."""
        if len(last.outcomes) == len(last.checked):
            return self._checks.outcome_first
        misshapen = sum(findings[0].code in codes.SHAPE for _, _, findings, _ in last.flagged)
        return self._checks.decide if misshapen > 0.75 * len(last.checked) else None

    def _feed_header(self, lines: list[bytes], result: CheckedLines) -> None:
        """Take lines until the entries start, which in a foreign file they never do."""
        for line in lines:
            data = line if self.lines else line.removeprefix(BOM_UTF8)
            self.lines += 1
            if self.foreign or is_blank(data):
                result.checked.append(_UNCHECKED)
                continue
            findings, doctype, header = checked = _header_check()(data)
            result.checked.append(checked)
            if findings:
                result.flagged.append((self.lines, data, findings, doctype))
            else:
                self.header, self.chain.last_id = header, None
            self.foreign = doctype is not None and header is None
            if not self.foreign:
                self.started = True
                return

    def _link_together(self, checked: list[Checked], result: CheckedLines) -> bool:
        """Link the entries in one step, if nothing is wrong with any of them."""
        findings, doctypes, entries = zip(*checked, strict=True)
        if any(findings):
            return False
        outcomes = entries
        if doctypes.count(self._operation) < len(entries):
            entries = tuple(filter(None, entries))  # without the blank lines
            outcomes = tuple([each for each in entries if type(each) is OperationOutcome])
        if entries and not self._extend(entries, outcomes):
            return False
        result.outcomes.extend(outcomes)
        result.checked.extend(checked)
        return True

    def _extend(self, entries: Sequence[Any], outcomes: Sequence[OperationOutcome]) -> bool:
        ids, parents = [each.id for each in entries], [each.parent_id for each in entries]
        stretch = Stretch(parents[0], ids[-1], ids, [each.operation_id for each in outcomes])
        return parents[1:] == ids[:-1] and self.chain.extend(stretch)

    def _link_each(self, lines: list[bytes], checked: list[Checked], result: CheckedLines) -> None:
        link, number = self.chain.link, self.lines
        for line, (findings, doctype, entry) in zip(lines, checked, strict=True):
            number += 1
            if doctype:
                findings = findings + link(*_links_of(entry, findings))
            elif findings and findings[0].code in _TEARS and not line.endswith(b"\n"):
                findings = [messages.journal_torn_line("")]
            elif findings:
                link(UNSET, UNSET, UNSET)
            result.checked.append((findings, doctype, entry))
            if findings:
                result.flagged.append((number, line, findings, doctype))
            elif doctype is self._operation:
                result.outcomes.append(entry)


def _links_of(entry: Any, findings: list[Finding]) -> tuple[Any, Any, Any]:
    """An entry's id, parent and operation id, with `UNSET` for each that is absent or faulty."""
    entry_id, parent = getattr(entry, "id", UNSET), getattr(entry, "parent_id", UNSET)
    operation = getattr(entry, "operation_id", UNSET)
    for finding in findings:
        if finding.code in codes.SHAPE:
            match finding.pointer:
                case "":
                    return UNSET, UNSET, UNSET
                case "/id":
                    entry_id = UNSET
                case "/parentId":
                    parent = UNSET
                case "/operationId":
                    operation = UNSET
    return entry_id, parent, operation


@lru_cache(1)
def _header_check() -> Check:
    def choose(value: Any) -> DocumentType[Any] | Finding:
        return HEADER if _type(value) == "session" else messages.journal_header_missing("")

    return two_paths(HEADER, deciding(choose))


class _EntryChecks(NamedTuple):
    """Checks of a line after the header. All give the same answer, by different routes."""

    #: The quickest check for each known way in which a line starts.
    by_start: dict[bytes, Check]
    #: For any other line: it looks through the line to choose the type to try.
    by_search: Check
    #: For a journal that holds only outcomes, as ours do.
    outcome_first: Check
    #: The deciding path alone, for lines that the quick path would only refuse.
    decide: Check


@lru_cache(32)
def _entry_checks(operation: DocumentType[Any]) -> _EntryChecks:
    def choose(value: Any) -> DocumentType[Any] | Finding:
        kind = _type(value)
        if kind == "session":
            return messages.journal_header_second("")
        return operation if kind == _OUTCOME else ENTRY

    decide_text = deciding(choose)

    def decide(line: bytes) -> Checked:
        return _UNCHECKED if line.isspace() and is_blank(line) else decide_text(line)

    as_outcome, as_entry = two_paths(operation, decide), two_paths(KNOWN_ENTRY, decide)
    quoted = f'"{_OUTCOME}"'.encode()

    def by_search(line: bytes) -> Checked:
        return as_outcome(line) if line.find(quoted) > 0 else as_entry(line)

    checks = dict.fromkeys(ENTRY_TYPES, as_entry) | {_OUTCOME: as_outcome}
    by_start = {f'{{"type":"{kind}'.encode()[:_START]: check for kind, check in checks.items()}
    return _EntryChecks(by_start, by_search, two_paths(operation, as_entry), decide)


def _type(value: Any) -> Any:
    return value.get("type") if isinstance(value, dict) else None
