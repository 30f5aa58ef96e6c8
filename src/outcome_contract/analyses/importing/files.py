"""A transcript file's records, read in bounded memory whatever it holds."""

import json
import re
import stat
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO, cast

import msgspec

from outcome_contract import _json
from outcome_contract._json import lines
from outcome_contract._text import plural
from outcome_contract.analyses.importing.content import Record

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Records = Iterator[tuple[int, Record]]
"""A file's JSON objects, each with its line number."""
Decode = Callable[[bytes], Any]

_MOST_BYTES = 2 << 30
_MOST_LINES = 1_000_000
_MOST_FAULTS = 10_000
_MOST_DOCUMENT_BYTES = 64 << 20
# An empty object takes 3 bytes in a file, and over 70 in memory.
_MOST_CONTAINERS = 1_000_000
_BUFFER_BYTES = 1 << 18
_GAP = re.compile(r"\s+")
_next_value = json.JSONDecoder().raw_decode


class Unusable(Exception):
    """Why a file gives no transcript."""


class File:
    """One file. A torn line, as an agent that crashes leaves, does not cost the rest of it."""

    modified: datetime

    def __init__(self, path: Path) -> None:
        self.path = path
        self.faults = 0
        self.first_fault = ""

    def records(self, decode: Decode = msgspec.json.decode) -> Records:
        """The object on each line. `decode` may leave keys out, for speed."""
        with self._open() as stream:
            number = size = 0
            while line := stream.readline(lines.OVERLONG):
                number += 1
                size += len(line)
                if len(line) == lines.OVERLONG:
                    size += _skip_line(stream, line)
                if size > _MOST_BYTES or number > _MOST_LINES:
                    limits = f"{_MOST_BYTES >> 30} GiB and {_MOST_LINES:,} lines"
                    raise Unusable(f"it is over the limit of {limits} for a file")
                if len(line) > _MOST_CONTAINERS and _is_crowded(line):
                    self._fault(number, f"it has over {_MOST_CONTAINERS:,} objects and arrays")
                    continue
                try:
                    values = [decode(line)]
                except (ValueError, RecursionError):
                    values = self._salvage(number, line)
                for value in values:
                    if isinstance(value, dict):
                        yield number, value

    def document(self) -> Record:
        """The one object that is the whole file."""
        with self._open() as stream:
            data = stream.read(_MOST_DOCUMENT_BYTES + 1).removeprefix(BOM_UTF8)
        if len(data) > _MOST_DOCUMENT_BYTES or _is_crowded(data):
            limits = f"{_MOST_DOCUMENT_BYTES >> 20} MiB and {_MOST_CONTAINERS:,} objects and arrays"
            raise Unusable(f"it is over the limit of {limits} for one JSON document")
        try:
            value = msgspec.json.decode(data)
        except (ValueError, RecursionError):
            try:
                value = _json.load(data)
            except _json.Unreadable as error:
                raise Unusable(f"it cannot be read as JSON; {error}") from error
        return value if isinstance(value, dict) else {}

    def opening(self, size: int = 4096) -> bytes:
        """Its first bytes."""
        with self._open() as stream:
            return stream.read(size)

    def damage(self) -> str | None:
        """What `records` had to leave out."""
        if not self.faults:
            return None
        return f"left out {plural(self.faults, 'unreadable line')}; {self.first_fault}"

    def _salvage(self, number: int, line: bytes) -> list[Any]:
        if lines.is_blank(line):
            return []
        try:
            return [_json.load(line)]  # It accepts more than msgspec, and names faults.
        except _json.Unreadable as error:
            values, whole = _side_by_side(line)
            if not whole:
                self._fault(number, str(error))
            return values

    def _fault(self, number: int, fault: str) -> None:
        self.faults += 1
        self.first_fault = self.first_fault or f"line {number}: {fault}"
        if self.faults > _MOST_FAULTS:
            raise Unusable(f"it has over {_MOST_FAULTS:,} unreadable lines; {self.first_fault}")

    @contextmanager
    def _open(self) -> Iterator[BinaryIO]:
        try:
            status = self.path.stat()
            if stat.S_IFMT(status.st_mode) not in (stat.S_IFREG, stat.S_IFDIR):
                raise Unusable("it is not a regular file")  # A pipe could not be read twice.
            self.modified = datetime.fromtimestamp(status.st_mtime, UTC)
            path = self.path
            with zstd.open(path) if is_compressed(path) else path.open("rb", _BUFFER_BYTES) as file:
                yield cast(BinaryIO, file)
        except OSError as error:
            raise Unusable(f"it cannot be read ({error.strerror})") from error
        except (zstd.ZstdError, EOFError) as error:
            raise Unusable(f"it cannot be decompressed ({error})") from error


def is_compressed(path: Path) -> bool:
    """Whether its name says that it is."""
    return path.suffix.lower() == ".zst"


def _skip_line(stream: BinaryIO, start: bytes) -> int:
    """Pass over the rest of a line that is too long. Gives how many bytes that took."""
    size, rest = 0, start
    while rest and not rest.endswith(b"\n") and size <= _MOST_BYTES:
        rest = stream.readline(_BUFFER_BYTES)
        size += len(rest)
    return size


def _is_crowded(data: bytes) -> bool:
    return data.count(b"{") + data.count(b"[") > _MOST_CONTAINERS


def _side_by_side(line: bytes) -> tuple[list[Any], bool]:
    """The records that two writers left on one line, and whether they are all of it."""
    values, place = [], 0
    with suppress(ValueError, RecursionError, _json.Unreadable):
        text = line.decode("utf-8-sig").strip()
        while text.startswith("{", place):
            stop = _next_value(text, place)[1]
            values.append(_json.load(text[place:stop].encode()))
            place = gap.end() if (gap := _GAP.match(text, stop)) else stop
        return values, place == len(text) > 0
    return values, False
