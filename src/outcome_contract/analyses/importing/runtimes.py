"""Telling which runtime wrote a file, and reading it."""

import stat
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, cast

import msgspec

from outcome_contract import _json
from outcome_contract._json import lines
from outcome_contract._text import plural
from outcome_contract.analyses.importing.events import Identity, Record, Transcript
from outcome_contract.analyses.importing.readers import claude_code, codex, pi

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_READERS = {"claude_code": claude_code.read, "codex": codex.read, "pi": pi.read, "zi": pi.read}
_OPENING_LINES = 1000
_BLOCK_BYTES = 1 << 14  # Small, since `identify` needs only the first.


class Unusable(Exception):
    """Why a file gives no transcript."""


def identify(path: Path) -> Identity:
    """Whose transcript this is, from its first lines."""
    file = _JsonLines(path)
    titled = False
    for _, record in file.records(_OPENING_LINES):
        for recognize in (codex.identify, pi.identify, claude_code.identify):
            if identity := recognize(path, record):
                return identity
        titled = titled or "sessionId" in record or "leafUuid" in record
    if file.first_fault:
        raise Unusable(f"it is not a transcript in JSON Lines; {file.first_fault}")
    if titled or not file.line_count:
        raise Unusable("it holds no messages")
    raise Unusable("it is not a Claude Code, Codex, pi or Zi transcript")


def read(identity: Identity, path: Path) -> Transcript:
    """The file's transcript, without any line that cannot be read."""
    file = _JsonLines(path)
    transcript = _READERS[identity.runtime](identity, file.records())
    if not transcript.events:
        raise Unusable("it holds no messages")
    if file.faults:
        transcript.damage = f"left out {plural(file.faults, 'unreadable line')}; {file.first_fault}"
    # Copying a file updates its modification time, so an earlier time in its records wins.
    transcript.last_active = min(transcript.last_active or file.modified, file.modified)
    transcript.started = transcript.started or file.modified
    return transcript


def thread_names(index: Path | None) -> dict[str, str]:
    """Codex's names for its threads. Without them, a title is the first prompt."""
    try:
        return codex.thread_names(_JsonLines(index).records()) if index else {}
    except Unusable:
        return {}


class _JsonLines:
    """A file's objects. An agent that crashes leaves a torn line, which must not cost the rest."""

    modified: datetime

    def __init__(self, path: Path) -> None:
        self._path = path
        self.line_count = 0
        self.faults = 0
        self.first_fault = ""

    def records(self, most_lines: int | None = None) -> Iterator[tuple[int, Record]]:
        for number, line in enumerate(islice(self._lines(), most_lines), 1):
            if lines.is_blank(line):
                continue
            self.line_count += 1
            try:
                value = _decode(line)
            except _json.Unreadable as error:
                self.faults += 1
                self.first_fault = self.first_fault or f"line {number}: {error}"
            else:
                if isinstance(value, dict):
                    yield number, value

    def _lines(self) -> Iterator[bytes]:
        try:
            with self._open() as stream:
                while block := lines.read_block(stream, _BLOCK_BYTES):
                    yield from lines.split(block)
        except OSError as error:
            raise Unusable(f"it cannot be read ({error.strerror})") from error
        except (zstd.ZstdError, EOFError) as error:
            raise Unusable(f"it cannot be decompressed ({error})") from error

    def _open(self) -> BinaryIO:
        status = self._path.stat()
        if stat.S_IFMT(status.st_mode) not in (stat.S_IFREG, stat.S_IFDIR):
            raise Unusable("it is not a regular file")  # A pipe could not be read twice.
        self.modified = datetime.fromtimestamp(status.st_mtime, UTC)
        if self._path.suffix == ".zst":
            return cast(BinaryIO, zstd.ZstdFile(self._path))
        return self._path.open("rb")


def _decode(line: bytes) -> Any:
    try:
        return msgspec.json.decode(line)
    except (ValueError, RecursionError):  # `load` accepts more than msgspec, and names faults.
        return _json.load(line)
