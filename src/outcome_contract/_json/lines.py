"""Reading a stream as blocks of whole lines, in bounded memory."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import BinaryIO

from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

BLOCK_BYTES = 1 << 20
BATCH_BYTES = 1 << 16
#: More than any line that is allowed, even with a byte order mark and CRLF.
OVERLONG = MAX_DOCUMENT_BYTES + 8


def blocks(stream: BinaryIO) -> Iterator[bytes]:
    """The stream in blocks that end at a line's end. See `read_block` for overlong lines."""
    while block := read_block(stream, BLOCK_BYTES):
        yield block


def read_block(stream: BinaryIO, size: int) -> bytes:
    """`size` bytes and the rest of their last line, which is cut short once it is overlong."""
    block = stream.read(size)
    if len(block) < size or block.endswith(b"\n"):
        return block
    rest = stream.readline(OVERLONG)
    if len(rest) == OVERLONG and not rest.endswith(b"\n"):
        while (skipped := stream.readline(BLOCK_BYTES)) and not skipped.endswith(b"\n"):
            pass
        return b"".join((block, rest, b"\n"))
    return block + rest


def read_range(path: str, start: int, end: int) -> bytes:
    """The lines of a file that begin at or after the offset `start` (not 0) and before `end`."""
    with open(path, "rb") as stream:  # noqa: PTH123
        stream.seek(start - 1)
        start += len(stream.readline(end - start + 1)) - 1
        return read_block(stream, end - start) if start < end else b""


def split(block: bytes) -> Iterator[bytes]:
    """A block's lines, with their endings. Only LF ends a line."""
    return BytesIO(block)


def batches(block: bytes) -> Iterator[list[bytes]]:
    """The same in lists, each short enough for its models to stay in the processor's cache."""
    return iter(partial(BytesIO(block).readlines, BATCH_BYTES), [])


def is_blank(line: bytes) -> bool:
    return len(line) < OVERLONG and not line.strip(b" \t\r\n")
