"""Checking a journal some lines at a time, for validators and for readers."""

from codecs import BOM_UTF8
from functools import lru_cache
from itertools import compress, count, repeat
from operator import not_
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
from outcome_contract.checking.documents import (
    Check,
    Checked,
    all_clean,
    deciding,
    two_paths,
    was_refused,
)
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
_NO_LINKS = UNSET, UNSET, UNSET
#: What a line can be faulted for when a crash has cut it short.
_TEARS = {codes.JSON_SYNTAX, codes.JSON_ENCODING}
#: Most writers put `type` first, so that a line's first bytes say whether it is an outcome.
_START = len(b'{"type":"op')
_IS_OUTCOME = {
    f'{{"type":"{kind}'.encode()[:_START]: kind == _OUTCOME for kind in (*ENTRY_TYPES, _OUTCOME)
}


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
        #: How many lines have been fed.
        self.lines = 0
        #: The header is past, so the lines that follow are entries.
        self.started = chain is not None
        #: The header is of another format, so that nothing after it is checked.
        self.foreign = False
        self._operation = doctypes["operation-outcome"]
        self._checks = _entry_checks(self._operation)
        # What the last lines were like. This chooses the quickest way to check the next ones, and
        # never changes the answer.
        self._were_clean = True
        self._were_outcomes = self._were_refused = False

    def feed(self, lines: list[bytes]) -> CheckedLines:
        """Check the next lines. Some hundreds at a time are quickest."""
        result = CheckedLines([], [], [])
        if not self.started:
            self._feed_header(lines, result)
            lines = lines[len(result.checked) :]
        if not lines:
            return result
        if not (self._were_clean and self._accept_together(lines, result)):
            self._check_each(lines, result)
            self._were_clean = all(kind and not findings for findings, kind, _ in result.checked)
            refusals = sum(was_refused(findings, kind) for _, _, findings, kind in result.flagged)
            self._were_refused = refusals > 0.75 * len(lines)
        self._were_outcomes = len(result.outcomes) == len(lines)
        self.lines += len(lines)
        return result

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

    def _accept_together(self, lines: list[bytes], result: CheckedLines) -> bool:
        """Check and link the lines in one step, or do nothing if anything is wrong with one."""
        if self._were_outcomes:
            entries = outcomes = all_clean(self._operation, lines)
            doctypes = [self._operation] * len(lines)
        else:
            are_outcomes = _guess_outcomes(lines)
            outcomes = all_clean(self._operation, list(compress(lines, are_outcomes)))
            others = all_clean(ENTRY, list(compress(lines, map(not_, are_outcomes))))
            entries = _interleaved(outcomes, others, are_outcomes)
            doctypes = [self._operation if guess else ENTRY for guess in are_outcomes]
        if entries is None or outcomes is None:
            return False
        ids, parents = [each.id for each in entries], [each.parent_id for each in entries]
        stretch = Stretch(parents[0], ids[-1], ids, [each.operation_id for each in outcomes])
        if parents[1:] != ids[:-1] or not self.chain.extend(stretch):
            return False
        result.outcomes.extend(outcomes)
        result.checked.extend(zip(repeat([]), doctypes, entries))
        return True

    def _check_each(self, lines: list[bytes], result: CheckedLines) -> None:
        """Check and link the lines one at a time, which finds all that is wrong."""
        as_outcome, as_entry, decide = self._checks
        if self._were_refused:
            checks = [decide] * len(lines)
        else:
            checks = [as_outcome if guess else as_entry for guess in _guess_outcomes(lines)]
        link = self.chain.link
        for number, line, check in zip(count(self.lines + 1), lines, checks):
            findings, doctype, entry = check(line)
            if doctype:
                if broken := link(*_links_of(entry, findings)):
                    findings = findings + broken
            elif findings and findings[0].code in _TEARS and not line.endswith(b"\n"):
                findings = [messages.journal_torn_line("")]
            elif findings:
                link(*_NO_LINKS)
            result.checked.append((findings, doctype, entry))
            if findings:
                result.flagged.append((number, line, findings, doctype))
            elif doctype is self._operation:
                result.outcomes.append(entry)


def _guess_outcomes(lines: list[bytes]) -> list[bool]:
    """Whether each line looks like an operation outcome. A wrong guess costs only time."""
    by_start, quoted = _IS_OUTCOME.get, f'"{_OUTCOME}"'.encode()
    return [
        known if (known := by_start(line[:_START])) is not None else line.find(quoted) > 0
        for line in lines
    ]


def _interleaved(
    outcomes: list[Any] | None, others: list[Any] | None, are_outcomes: list[bool]
) -> list[Any] | None:
    """Both lists in the order of their lines, if neither is None."""
    if outcomes is None or others is None:
        return None
    each_outcome, each_other = iter(outcomes), iter(others)
    return [next(each_outcome if guess else each_other) for guess in are_outcomes]


def _links_of(entry: Any, findings: list[Finding]) -> tuple[Any, Any, Any]:
    """An entry's id, parent and operation id, with `UNSET` for each that is absent or faulty."""
    if findings and not findings[0].pointer and findings[0].code in codes.SHAPE:
        return _NO_LINKS  # it is no object
    entry_id, parent = entry.id, entry.parent_id
    operation = entry.operation_id if type(entry) is OperationOutcome else UNSET
    for finding in findings:
        if finding.code in codes.SHAPE:
            match finding.pointer:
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
    """Checks of a line after the header. They differ only in what they try first."""

    as_outcome: Check
    as_entry: Check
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

    return _EntryChecks(two_paths(operation, decide), two_paths(KNOWN_ENTRY, decide), decide)


def _type(value: Any) -> Any:
    return value.get("type") if isinstance(value, dict) else None
