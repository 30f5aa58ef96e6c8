"""Telling from its start whether a source is a document, JSON Lines or a journal."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Literal

from outcome_contract._json import WHITESPACE, Unreadable, is_wide, read
from outcome_contract._json.lines import OVERLONG, is_blank
from outcome_contract.checking.detection import detect, detect_text, foreign_log
from outcome_contract.checking.options import Options
from outcome_contract.findings import Finding
from outcome_contract_generated import messages

#: How a source is read; or the one finding that says why it is not.
Layout = Literal["document", "lines", "journal", "empty"] | Finding

#: A byte order mark, blanks, the first line as group 1, and the blanks after it.
_first_line_match = re.compile(rb"(?:\xef\xbb\xbf)?[ \t\r\n]*+([^\n]*+)[ \t\r\n]*+").match
#: How the output of gzip, zstd, xz and bzip2 starts.
_COMPRESSED = (b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\xfd7zXZ", *(b"BZh%d" % n for n in range(10)))


def layout_of(head: bytes, named_lines: bool, options: Options) -> Layout:
    """How a source that starts with `head` is to be read, or why it is not."""
    first, more = _first_line(head)
    if not first and len(head) < OVERLONG:
        return "empty"
    if head.startswith(_COMPRESSED):
        return messages.json_encoding_compressed("")
    if is_wide(head):
        return "document"  # so that UTF-16 is one problem, and not one on each line
    if _starts_a_journal(head, options):
        return "journal"
    if not (named_lines or more):
        return "document"
    try:
        value = read(first)
    except Unreadable:
        return (_spread_value(head) or "lines") if named_lines else "document"
    if options.selects:
        return "lines"
    if detect(value) == "journal":  # but the options name another contract
        return messages.contract_unknown_journal_as_lines("", str(options.contract))
    return foreign_log(value) or "lines"


def is_one_journal(data: bytes, options: Options) -> bool:
    """Whether a text that holds one document is to be read as a journal."""
    readable = not (is_wide(data) or is_blank(data.removeprefix(BOM_UTF8)))
    return readable and _starts_a_journal(data, options)


def _starts_a_journal(head: bytes, options: Options) -> bool:
    if options.contract or options.selects:
        return options.contract == "journal"
    return detect_text(_first_line(head)[0]) == "journal"


def read_head(blocks: Iterator[bytes]) -> bytes:
    """Enough of a source to tell its layout: its first line, and some of the next if it has one."""
    head = next(blocks, b"")
    while not _first_line(head)[1] and len(head) < OVERLONG:
        # Doubling keeps the time linear when a source starts with a great many blank lines.
        size, head = len(head), extended(head, blocks, min(2 * len(head) + 1, OVERLONG))
        if len(head) == size:
            return head
    return head if _first_line(head)[1] else head + next(blocks, b"")


def extended(head: bytes, rest: Iterator[bytes], least: int) -> bytes:
    """`head` and the blocks after it, until they hold `least` bytes or there are no more."""
    parts, size = [head], len(head)
    while size < least and (block := next(rest, b"")):
        parts.append(block)
        size += len(block)
    return b"".join(parts)


def several_values(data: bytes) -> Finding | None:
    """The finding for a text in which one value on several lines has another after it."""
    text = data[:OVERLONG].decode(errors="replace")
    start, end = _first_value(text)
    after = len(text) - len(text[end:].lstrip(WHITESPACE))
    if "\n" in text[start:end] and text.startswith(("{", "["), after):
        return messages.json_syntax_several_values("").at(after)
    return None


def _spread_value(head: bytes) -> Finding | None:
    """The finding for JSON Lines whose first value runs on over the next lines."""
    text = head.removeprefix(BOM_UTF8).decode(errors="replace")
    start, end = _first_value(text)
    # A torn line and the whole line after it can parse as one value by chance. Three hardly can.
    if text.count("\n", start, end) < 2:
        return None
    array = text[start] == "["
    word = messages.json_syntax_spread_array if array else messages.json_syntax_spread_value
    return word("").at(start)


def _first_value(text: str) -> tuple[int, int]:
    """Where the first value starts and ends.

    If the text ends before the value does, that is the value's end. If it is not JSON, it is empty.
    """
    start = len(text) - len(text.lstrip(WHITESPACE))
    try:
        return start, json.JSONDecoder(parse_int=str).raw_decode(text, start)[1]
    except json.JSONDecodeError as error:
        end = len(text.rstrip(WHITESPACE))
        return start, end if error.pos >= end else start
    except RecursionError:
        return start, start


def _first_line(head: bytes) -> tuple[bytes, bool]:
    """The first line that is not blank, and whether anything follows it."""
    match = _first_line_match(head)
    assert match
    return match[1], match.end() < len(head)
