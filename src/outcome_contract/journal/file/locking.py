"""Locking a journal's file, and writing to it so that a failed write leaves nothing behind."""

from __future__ import annotations

import errno
import functools
import os
import stat
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import BinaryIO, Self, TypeAlias

from outcome_contract.checking.sources import COMPRESSIONS
from outcome_contract.errors import Refused, needs_extra
from outcome_contract.journal.errors import busy, compressed, moved, thing
from outcome_contract.journal.storage import Turn

Stamp: TypeAlias = tuple[int, int, int, int]

# Without O_NONBLOCK, opening a named pipe would wait for its other end.
_FLAGS = getattr(os, "O_BINARY", 0) | getattr(os, "O_NONBLOCK", 0)
_RETIRED = ".imported"


def stamp_of(found: os.stat_result) -> Stamp:
    """What differs after any change to a file, whoever made it."""
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def beside(path: Path, extension: str) -> Path:
    """The name of one of the journal's side files."""
    return Path(f"{os.path.realpath(path)}.{extension}")


def open_private(path: str | Path, flags: int) -> int:
    """Open a file that, if it is new, only its owner may read."""
    return os.open(path, flags | _FLAGS, 0o600)


@functools.cache
def _filelock() -> ModuleType:
    with needs_extra("journal"):
        import filelock
    return filelock


class NotTakenBack(Exception):
    """A write failed, and so did removing it, so its bytes may still be in the journal."""


class LockedFile:
    """The journal, open and held against every other reader and writer of this package.

    It is opened anew for each request, so threads and forked children exclude one another,
    and a journal that was moved away is never written to. Readers lock too, so that they
    never see a record which a failing write is about to take back.
    """

    stamp: Stamp
    size: int

    def __init__(self, path: Path, turn: Turn, *, writing: bool, creates: bool) -> None:
        self.path = path
        self.writing = writing
        self._turn = turn
        self._creates = creates

    def __enter__(self) -> Self:
        _filelock()
        while True:
            self._open()
            try:
                self._lock()
                with suppress(FileNotFoundError):
                    if os.path.samestat(self._stat(), self.path.stat()):
                        return self
            except BaseException:
                self._close()
                raise
            self._close()  # The file was moved or removed while we waited.

    def __exit__(self, *_: object) -> None:
        if self._created and not self.size:  # A refused first append leaves no empty file.
            with suppress(OSError):
                self.path.unlink()
        try:
            _filelock().unlock_descriptor(self._lock_fd)
        finally:
            self._close()

    def read(self, start: int, stop: int) -> bytes:
        os.lseek(self._fd, start, os.SEEK_SET)
        return os.read(self._fd, stop - start)

    def stream(self, start: int) -> BinaryIO:
        """The bytes from `start` on. Closing the stream leaves the journal open."""
        os.lseek(self._fd, start, os.SEEK_SET)
        return open(self._fd, "rb", closefd=False)

    def reopened(self) -> BinaryIO:
        """The same file, to read once the lock has been let go. The caller closes it."""
        os.lseek(self._fd, 0, os.SEEK_SET)
        return os.fdopen(os.dup(self._fd), "rb")

    def retire(self) -> Path:
        """Rename the journal to something that no command reads, and that is not taken."""
        names = (f"{self.path}{_RETIRED}{f'-{n}' if n > 1 else ''}" for n in count(1))
        kept = self.path.rename(next(name for name in names if not os.path.lexists(name)))
        _sync_folder_of(kept)
        return kept

    def write(self, data: bytes, end: int) -> None:
        """Durably put `data` at `end`. Anything that is there is a torn line, and is set aside."""
        torn = self.read(end, self.size) if self.size > end else b""
        if torn:
            self._set_aside(torn)
            os.ftruncate(self._fd, end)
        try:
            self._write_all(data)
            self._mark_modified()
            _sync(self._fd)
            if not end:
                self.path.chmod(0o600)
                _sync_folder_of(self.path)
        except BaseException:
            self._take_back(end, torn)
            raise
        self._stat()

    def _open(self) -> None:
        self._created = False
        flags = os.O_RDWR | os.O_APPEND if self.writing else os.O_RDONLY
        try:
            self._fd = open_private(self.path, flags)
        except FileNotFoundError:
            if not (self.writing and self._creates):
                raise
            if self.path.suffix in COMPRESSIONS:
                raise compressed(self.path.name) from None
            if os.path.lexists(retired := f"{self.path}{_RETIRED}"):
                raise moved(self.path.name, Path(retired).name) from None
            _make_folder(self.path.parent)
            self._fd = open_private(self.path, flags | os.O_CREAT)
            self._created = True
        self._lock_fd = self._fd

    def _lock(self) -> None:
        if sys.platform == "win32":  # There, a lock on the journal would also shut out readers.
            self._lock_fd = open_private(beside(self.path, "lock"), os.O_RDWR | os.O_CREAT)
        pause = 0.0001
        while not _filelock().lock_descriptor(self._lock_fd, blocking=False):
            if time.monotonic() > self._turn.deadline:
                raise busy(self.path.name, self._turn.seconds)
            time.sleep(pause)
            pause = min(pause * 2, 0.005)

    def _close(self) -> None:
        for fd in {self._fd, self._lock_fd}:
            os.close(fd)

    def _stat(self) -> os.stat_result:
        found = os.fstat(self._fd)
        if not stat.S_ISREG(found.st_mode):
            raise not_a_file(self.path)
        self.size = found.st_size
        self.stamp = stamp_of(found)
        return found

    def _take_back(self, end: int, torn: bytes) -> None:
        """Put the file back as it was before a write that failed."""
        try:
            os.ftruncate(self._fd, end)
        except OSError as error:
            raise NotTakenBack(error.strerror) from error
        self._write_all(torn)

    def _write_all(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._fd, data) :]

    def _mark_modified(self) -> None:
        # File times often tick only every few milliseconds, which would hide an edit made just
        # after this write. A finer time is one that no later write will repeat.
        now = time.time_ns()
        with suppress(PermissionError):
            os.utime(self._fd if os.utime in os.supports_fd else self.path, ns=(now, now))

    def _set_aside(self, torn: bytes) -> None:
        kept = beside(self.path, "torn")
        with open(kept, "ab", opener=open_private) as file:
            file.write(torn + b"\n")
            file.flush()
            _sync(file.fileno())
        _sync_folder_of(kept)


def not_a_file(path: Path) -> Refused:
    return Refused(
        "not-a-file",
        thing(path.name),
        "it is a folder, pipe or device, not a file",
        "name a journal, or give the path of a .jsonl file",
    )


def _make_folder(folder: Path) -> None:
    if not folder.exists():
        _make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        _sync_folder_of(folder)


def _sync(fd: int) -> None:
    """Wait until what was written would survive a power cut."""
    if sys.platform == "darwin":  # There, fsync leaves the bytes in the drive's cache.
        import fcntl

        try:
            fcntl.fcntl(fd, fcntl.F_FULLFSYNC)
            return
        except OSError as error:  # Some file systems, such as network ones, offer only fsync.
            if error.errno not in (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY):
                raise
    os.fsync(fd)


def _sync_folder_of(path: Path) -> None:
    """Make a new name durable. Windows cannot open a folder, and logs new names by itself."""
    if sys.platform != "win32":
        fd = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(fd)
        finally:
            os.close(fd)
