"""Checking one source: a single document, JSON Lines, or a journal."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, Literal

from outcome_contract._json import EMPTY, Unreadable, is_wide, read
from outcome_contract._json.lines import OVERLONG, batches, is_blank, split
from outcome_contract.checking.detection import detect, detect_text, foreign_log
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.verdict import Passage, Verdict
from outcome_contract.checking.sources.journals import JournalCheck
from outcome_contract.checking.sources.selection import select
from outcome_contract.findings import Finding
from outcome_contract_generated import codes, messages
from outcome_contract_generated.limits import MAX_ZI_JOURNAL_BYTES

Layout = Literal["document", "lines", "journal", "empty"] | Finding
Keep = Callable[[bytes, Any], object]

_FIRST_LINE = re.compile(rb"(?:\xef\xbb\xbf)?[ \t\r\n]*+([^\n]*+)[ \t\r\n]*+")


def layout_of(head: bytes, named_lines: bool, options: Options) -> Layout:
    """How a source that starts with `head` is to be read, or why it is not."""
    first, more = _first_line(head)
    if not first and len(head) < OVERLONG:
        return "empty"
    if is_wide(head):
        return "document"  # so that UTF-16 is one problem, and not one on each line
    if is_journal(head, options):
        return "journal"
    if not (named_lines or more):
        return "document"
    try:
        value = read(first)
    except Unreadable:
        return "lines" if named_lines else "document"
    if options.selects:
        return "lines"
    if detect(value) == "journal":
        return messages.contract_unknown_journal_as_lines("", str(options.contract))
    return foreign_log(value) or "lines"


def is_journal(head: bytes, options: Options) -> bool:
    if options.contract or options.selects:
        return options.contract == "journal"
    return detect_text(_first_line(head)[0]) == "journal"


def read_head(blocks: Iterator[bytes]) -> bytes:
    """Enough of a source to tell its layout."""
    head = next(blocks, b"")
    while not _first_line(head)[1] and len(head) < OVERLONG:
        # Doubling keeps the time linear when a source starts with a great many blank lines.
        size, head = len(head), _extended(head, blocks, min(2 * len(head) + 1, OVERLONG))
        if len(head) == size:
            return head
    return head if _first_line(head)[1] else head + next(blocks, b"")


def check_stream(blocks: Iterator[bytes], named_lines: bool, verdict: Verdict) -> None:
    head = read_head(blocks)
    check_layout(layout_of(head, named_lines, verdict.options), head, blocks, named_lines, verdict)


def check_layout(
    layout: Layout, head: bytes, rest: Iterator[bytes], named_lines: bool, verdict: Verdict
) -> None:
    match layout:
        case "document":
            data = _extended(head.removeprefix(BOM_UTF8), rest, OVERLONG)  # all, or too much
            check_passage(Passage(data, whole=True), verdict)
        case "lines":
            check_lines(chain([head.removeprefix(BOM_UTF8)], rest), verdict)
        case "journal":
            check_journal(chain([head], rest), verdict)
        case Finding():
            verdict.add_document([layout], Passage(b""))
        case "empty" if not named_lines or verdict.options.contract == "journal":
            verdict.add([EMPTY], Passage(b""))  # JSON Lines may be empty, but a document may not


def check_passage(passage: Passage, verdict: Verdict) -> None:
    """Check one document, or the ones that the options select in it."""
    options = verdict.options
    check = options.checks.document
    try:
        for part in select(passage, options.at, options.each) if options.selects else [passage]:
            # Dropping the model frees it before the text is read again to place findings.
            findings, doctype = check(part.data)[:2]
            verdict.add_document(findings, part, doctype)
    except Unreadable as error:
        verdict.add_document([error.finding], passage)


def check_lines(blocks: Iterable[bytes], verdict: Verdict) -> int:
    """Check JSON Lines, and return how many lines there are."""
    checks, selects = verdict.options.checks, verdict.options.selects
    check, expected = checks.document, None  # a line is most likely of the last line's type
    clean = number = 0
    misshapen = 0  # how many lines in a row
    for number, line in enumerate(chain.from_iterable(map(split, blocks)), 1):
        if line.isspace() and is_blank(line):
            continue
        if selects:
            check_passage(Passage(line, number), verdict)
            continue
        findings, doctype, model = check(line)
        # A producer tends to repeat a fault of shape, which the quick path would only refuse.
        misshapen = misshapen + 1 if findings and findings[0].code in codes.SHAPE else 0
        if misshapen > 1:
            check, expected = checks.decide, None
        elif doctype is not expected and doctype:
            check, expected = checks.like(doctype), doctype
        if findings:
            del model
            verdict.add_document(findings, Passage(line, number), doctype)
        else:
            clean += 1
    verdict.documents += clean
    return number


def check_journal(blocks: Iterable[bytes], verdict: Verdict, keep: Keep | None = None) -> None:
    """Check a whole journal. `keep` is given each line that made a model, with that model."""
    journal = JournalCheck(verdict.options.doctypes)
    close_journal(journal, feed_journal(journal, blocks, verdict, keep), verdict)


def feed_journal(
    journal: JournalCheck, blocks: Iterable[bytes], verdict: Verdict, keep: Keep | None = None
) -> int:
    """Check the next blocks of a journal, and return how many bytes they hold."""
    size = 0
    for block in blocks:
        size += len(block)
        for lines in batches(block):
            checked, _, flagged = journal.feed(lines)
            for number, data, findings, doctype in flagged:
                verdict.add(findings, Passage(data, number), doctype)
            if keep:
                for line, (_, _, model) in zip(lines, checked, strict=True):
                    if model is not None:
                        keep(line.removeprefix(BOM_UTF8), model)
    return size


def close_journal(journal: JournalCheck, size: int, verdict: Verdict) -> None:
    """Count a journal, which is one document, in a verdict that holds nothing else."""
    if journal.foreign and codes.JOURNAL_VERSION in verdict.options.ignore:
        verdict.skipped += 1
        return
    if size > MAX_ZI_JOURNAL_BYTES and not journal.foreign:
        verdict.add([messages.journal_too_large("", size)], Passage(b""))
    verdict.documents += 1
    verdict.invalid += verdict.failed


def _first_line(head: bytes) -> tuple[bytes, bool]:
    """The first line that is not blank, and whether anything follows it."""
    match = _FIRST_LINE.match(head)
    assert match
    return match[1], match.end() < len(head)


def _extended(head: bytes, rest: Iterator[bytes], least: int) -> bytes:
    """`head` and the blocks after it, until they hold `least` bytes or there are no more."""
    parts, size = [head], len(head)
    while size < least and (block := next(rest, b"")):
        parts.append(block)
        size += len(block)
    return b"".join(parts)
