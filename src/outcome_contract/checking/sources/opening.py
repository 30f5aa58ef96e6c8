"""Opening a file once, and reading that file whatever later becomes of its name."""

import errno
import os
import stat
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import BinaryIO

from outcome_contract._json.lines import blocks
from outcome_contract.errors import MissingExtra, needs_extra

#: The module that reads each kind of compressed file, by its suffix.
COMPRESSIONS = {
    ".gz": "gzip",
    ".bz2": "bz2",
    ".xz": "lzma",
    ".zst": "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd",
}


def size_of(stream: BinaryIO) -> int:
    """How many bytes an open file has now; zero if it is not a regular file, as a pipe is not."""
    try:
        status = os.fstat(stream.fileno())
    except OSError:  # it has no descriptor
        return 0
    return status.st_size if stat.S_ISREG(status.st_mode) else 0


def identity_of(stream: BinaryIO) -> tuple[int, int]:
    """The file's device and inode, which no other file can have while this one is open."""
    status = os.fstat(stream.fileno())
    return status.st_dev, status.st_ino


def require_read_to(stream: BinaryIO, size: int) -> None:
    """Raise `OSError` if a file that had `size` bytes when it was opened has ended before them."""
    if size and stream.tell() < size:
        raise OSError(errno.EIO, "it shrank while it was being read")


def whole_blocks(stream: BinaryIO, size: int, progress: Callable[[int], object]) -> Iterator[bytes]:
    """The blocks of a file that had `size` bytes. `progress` is given the size of each."""
    for block in blocks(stream):
        progress(len(block))
        yield block
    require_read_to(stream, size)


def unpacked_blocks(stream: BinaryIO, suffix: str) -> Iterator[bytes]:
    """The blocks of a compressed file. Raises `OSError` unless all of it can be read."""
    try:
        with needs_extra("zstd"):
            module = import_module(COMPRESSIONS[suffix])
    except MissingExtra as error:
        raise OSError(errno.ENOSYS, f"{suffix} needs an extra: {error.fix}") from None
    try:
        with module.open(stream) as unpacked:
            yield from blocks(unpacked)
    except EOFError:
        raise OSError(errno.EIO, "its compressed data is cut short") from None
    except Exception as error:  # each module has errors of its own, which may quote the data
        if getattr(error, "errno", None):
            raise
        raise OSError(errno.EIO, f"it is damaged, or is not a {suffix} file") from None
