"""Checking one source: a single document, JSON Lines, or a journal."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any

from outcome_contract._json import EMPTY, Unreadable
from outcome_contract._json.lines import OVERLONG, batches, is_blank
from outcome_contract.checking.document_types import DocumentType
from outcome_contract.checking.documents import was_refused
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract.checking.reporting.verdict import Verdict
from outcome_contract.checking.sources.layouts import (
    Layout,
    extended,
    layout_of,
    read_head,
    several_values,
)
from outcome_contract.findings import Finding
from outcome_contract_generated import codes, messages
from outcome_contract_generated.limits import MAX_ZI_JOURNAL_BYTES

if TYPE_CHECKING:
    from outcome_contract.checking.sources.journals import JournalCheck

#: Takes a line of a journal and its model.
Keep = Callable[[bytes, Any], object]
_FEW_LINES = 3


def check_stream(blocks: Iterator[bytes], named_lines: bool, verdict: Verdict) -> None:
    """Check a whole source. `named_lines` says that its name is that of JSON Lines."""
    head = read_head(blocks)
    check_layout(layout_of(head, named_lines, verdict.options), head, blocks, named_lines, verdict)


def check_layout(
    layout: Layout, head: bytes, rest: Iterator[bytes], named_lines: bool, verdict: Verdict
) -> None:
    """Check a source whose layout is known, and whose `head` has been read."""
    match layout:
        case "document":
            data = extended(
                head.removeprefix(BOM_UTF8), rest, OVERLONG
            )  # all, unless it is too large
            check_passage(Passage(data, whole=True), verdict)
        case "lines":
            check_lines(chain([head.removeprefix(BOM_UTF8)], rest), verdict)
        case "journal":
            check_journal(chain([head], rest), verdict)
        case Finding():
            verdict.add_document([layout], Passage(head.removeprefix(BOM_UTF8)))
        case "empty" if not named_lines or verdict.options.contract == "journal":
            verdict.add([EMPTY], Passage(b""))  # JSON Lines may be empty, but a document may not


def check_passage(passage: Passage, verdict: Verdict) -> None:
    """Check one document, or the ones that the options select in it."""
    options = verdict.options
    check = options.checks.document
    try:
        for part in _selected(passage, options) if options.selects else [passage]:
            findings, doctype, model = check(part.data)
            if verdict.coverage:
                verdict.coverage.count(model, findings, part.line)
            del model  # which frees it before the text is read again to place findings
            verdict.add_document(findings if doctype else _unread(findings, part), part, doctype)
    except Unreadable as error:
        verdict.add_document(_unread([error.finding], passage), passage)


def _selected(passage: Passage, options: Options) -> Iterator[Passage]:
    from outcome_contract.checking.sources.selection import select  # which few checks need

    return select(passage, options.at, options.each)


def _unread(findings: list[Finding], passage: Passage) -> list[Finding]:
    """The finding of a text that had no type, or a plainer one if it is a stream of values."""
    if passage.whole and findings[0].code == codes.JSON_SYNTAX:
        return [several_values(passage.data) or findings[0]]
    return findings


def check_lines(blocks: Iterable[bytes], verdict: Verdict) -> int:
    """Check JSON Lines, and return how many lines there are."""
    count = 0
    clean_type = None  # the type of all the last lines, if they had one and no findings
    for lines in chain.from_iterable(map(batches, blocks)):
        if verdict.options.selects:
            for number, line in enumerate(lines, count + 1):
                if not is_blank(line):
                    check_passage(Passage(line, number), verdict)
        elif clean_type and (models := verdict.options.checks.all_clean_like(clean_type, lines)):
            verdict.documents += len(lines)
            if verdict.coverage:
                verdict.coverage.count_clean(models, count + 1)
        else:
            clean_type = _check_each(lines, count + 1, verdict)
        count += len(lines)
    return count


def _check_each(lines: list[bytes], first: int, verdict: Verdict) -> DocumentType[Any] | None:
    """Check lines one at a time. If all are clean and of one type, give that type."""
    checks, coverage = verdict.options.checks, verdict.coverage
    check, expected = checks.document, None  # a line is most likely of the last line's type
    contracts, clean = set(), 0
    refusals = 0  # how many of the last few lines the quick path could not accept
    for number, line in enumerate(lines, first):
        if line.isspace() and is_blank(line):
            continue
        findings, doctype, model = check(line)
        if coverage:
            coverage.count(model, findings, number)
        if findings and was_refused(findings, doctype):
            refusals = refusals + 1 if refusals < _FEW_LINES else _FEW_LINES
        elif refusals:
            refusals -= 1
        if refusals > 1:  # a producer repeats its faults, so do not even try the quick path
            check, expected = checks.decide, None
        elif doctype is not expected and doctype:
            check, expected = checks.like(doctype), doctype
            contracts.add(doctype.name)
        if findings:
            del model  # which frees it before the text is read again to place findings
            verdict.add_document(findings, Passage(line, number), doctype)
        else:
            clean += 1
    verdict.documents += clean
    return expected if clean == len(lines) and len(contracts) == 1 else None


def check_journal(blocks: Iterable[bytes], verdict: Verdict, keep: Keep | None = None) -> None:
    """Check a whole journal. `keep` is given each line that made a model, with that model."""
    from outcome_contract.checking.sources.journals import JournalCheck  # which is slow to import

    journal = JournalCheck(verdict.options.doctypes)
    close_journal(journal, feed_journal(journal, blocks, verdict, keep), verdict)


def feed_journal(
    journal: "JournalCheck", blocks: Iterable[bytes], verdict: Verdict, keep: Keep | None = None
) -> int:
    """Check the next blocks of a journal, and return how many bytes they hold."""
    size = 0
    for block in blocks:
        size += len(block)
        for lines in batches(block):
            checked, _, flagged = journal.feed(lines)
            for number, data, findings, doctype in flagged:
                verdict.add(findings, Passage(data, number), doctype)
            if coverage := verdict.coverage:
                before = journal.lines - len(checked)
                for number, (findings, _, model) in enumerate(checked, before + 1):
                    coverage.count(model, findings, number)
            if keep:
                for line, (_, _, model) in zip(lines, checked, strict=True):
                    if model is not None:
                        keep(line.removeprefix(BOM_UTF8), model)
    return size


def close_journal(journal: "JournalCheck", size: int, verdict: Verdict) -> None:
    """Count a journal, which is one document, in a verdict that holds nothing else."""
    if journal.foreign and codes.JOURNAL_VERSION in verdict.options.ignore:
        verdict.skipped += 1
        return
    if size > MAX_ZI_JOURNAL_BYTES and not journal.foreign:
        verdict.add([messages.journal_too_large("", size)], Passage(b""))
    verdict.documents += 1
    verdict.invalid += verdict.failed
