"""Checking one source: a single document, JSON Lines, or a journal."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Literal

from outcome_contract._json import EMPTY, Unreadable, is_wide, read
from outcome_contract._json.lines import OVERLONG, is_blank, split
from outcome_contract.checking.detection import detect, detect_text, foreign_log, presuming, unknown
from outcome_contract.checking.documents import check_document
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.verdict import Passage, Verdict
from outcome_contract.checking.sources.journals import JournalCheck
from outcome_contract.checking.sources.selection import select
from outcome_contract.findings import Finding
from outcome_contract_generated import codes
from outcome_contract_generated.limits import MAX_ZI_JOURNAL_BYTES

Layout = Literal["document", "lines", "journal", "empty"] | Finding

_FIRST_LINE = re.compile(rb"(?:\xef\xbb\xbf)?[ \t\r\n]*+([^\n]*+)[ \t\r\n]*+")


def layout_of(head: bytes, named_lines: bool, options: Options) -> Layout:
    """How a source that starts with `head` is to be read, or why it is not."""
    first, more = _first_line(head)
    if not first and len(head) < OVERLONG:
        return "empty"
    if is_wide(head):
        return "document"  # which makes it one problem, rather than one a line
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
        return unknown(f"this is a journal, not lines of {options.contract}; leave out --contract")
    return foreign_log(value) or "lines"


def is_journal(head: bytes, options: Options) -> bool:
    if options.contract or options.selects:
        return options.contract == "journal"
    return detect_text(_first_line(head)[0]) == "journal"


def read_head(blocks: Iterator[bytes]) -> bytes:
    """Enough of a source to tell its layout."""
    head = next(blocks, b"")
    while not _first_line(head)[1] and len(head) < OVERLONG:
        if not (block := next(blocks, b"")):
            return head
        head += block
    return head if _first_line(head)[1] else head + next(blocks, b"")


def check_stream(blocks: Iterator[bytes], named_lines: bool, verdict: Verdict) -> None:
    head = read_head(blocks)
    check_layout(layout_of(head, named_lines, verdict.options), head, blocks, named_lines, verdict)


def check_layout(
    layout: Layout, head: bytes, rest: Iterator[bytes], named_lines: bool, verdict: Verdict
) -> None:
    match layout:
        case "document":
            data = _up_to_limit(head.removeprefix(BOM_UTF8), rest)
            check_passage(Passage(data, whole=True), verdict)
        case "lines":
            lines = 0
            for block in chain([head.removeprefix(BOM_UTF8)], rest):
                lines += check_lines(block, lines, verdict)
        case "journal":
            check_journal(chain([head], rest), verdict)
        case Finding():
            verdict.add_document([layout], Passage(b""))
        case "empty" if not named_lines or verdict.options.contract == "journal":
            verdict.add([EMPTY], Passage(b""))  # JSON Lines may be empty, but a document may not


def check_passage(passage: Passage, verdict: Verdict) -> Any:
    """Check one document, or the ones that the options select in it. Returns its form, if any."""
    options, doctype = verdict.options, None
    try:
        for part in select(passage, options.at, options.each) if options.selects else [passage]:
            # Leaving the model behind frees it before the text is read again to place findings.
            findings, doctype = check_document(part.data, options.contract, options.doctypes)[:2]
            verdict.add_document(findings, part, doctype)
    except Unreadable as error:
        verdict.add_document([error.finding], passage)
    return doctype


def check_lines(block: bytes, lines_before: int, verdict: Verdict) -> int:
    """Check a block of JSON Lines, and return how many lines it has."""
    options = verdict.options
    doctype = None  # what the line before followed, and so what the next most likely does
    clean, number = 0, lines_before
    for number, line in enumerate(split(block), lines_before + 1):
        if doctype and (model := doctype.accept(line)):
            if findings := doctype.rules(model):
                verdict.add_document(findings, Passage(line, number), doctype)
            else:
                clean += 1
        elif not is_blank(line):
            found = check_passage(Passage(line, number), verdict)
            if found and not options.selects:
                doctype = found if options.contract else presuming(found)
    verdict.documents += clean
    return number - lines_before


def check_journal(blocks: Iterable[bytes], verdict: Verdict) -> None:
    journal, size = JournalCheck(verdict.options.doctypes), 0
    for block in blocks:
        size += len(block)
        feed_journal(journal, block, verdict)
    close_journal(journal, size, verdict)


def feed_journal(journal: JournalCheck, block: bytes, verdict: Verdict) -> None:
    for line, data, findings, doctype in journal.feed(block, keep=False).flagged:
        verdict.add(findings, Passage(data, line), doctype)


def close_journal(journal: JournalCheck, size: int, verdict: Verdict) -> None:
    """Count a journal, which is one document, in a report that holds nothing else."""
    if journal.foreign and codes.JOURNAL_VERSION in verdict.options.ignore:
        verdict.skipped += 1
        return
    if size > MAX_ZI_JOURNAL_BYTES and not journal.foreign:
        message = f"found {size:,} bytes; Zi reads at most {MAX_ZI_JOURNAL_BYTES:,}"
        verdict.add([Finding(codes.JOURNAL_TOO_LARGE, "", message)], Passage(b""))
    verdict.documents += 1
    verdict.invalid += verdict.failed


def _first_line(head: bytes) -> tuple[bytes, bool]:
    """The first line that is not blank, and whether anything follows it."""
    match = _FIRST_LINE.match(head)
    assert match
    return match[1], match.end() < len(head)


def _up_to_limit(head: bytes, rest: Iterator[bytes]) -> bytes:
    """The whole source, or just enough of it to be too large."""
    parts, size = [head], len(head)
    while size < OVERLONG and (block := next(rest, b"")):
        parts.append(block)
        size += len(block)
    return b"".join(parts)
