"""Reading a stream as blocks of whole lines, in bounded memory."""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import BinaryIO

from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

#: Few enough bytes for them and their models to stay in the processor's cache.
BLOCK_BYTES = 1 << 16
_BATCH_LINES = 512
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


def blocks_between(stream: BinaryIO, start: int, end: int) -> Iterator[bytes]:
    """The lines that begin at or after the offset `start` (not 0) and before `end`, in blocks."""
    stream.seek(start - 1)
    stream.readline(end - start + 1)
    while (left := end - stream.tell()) > 0 and (
        block := read_block(stream, min(left, BLOCK_BYTES))
    ):
        yield block


def split(block: bytes) -> Iterator[bytes]:
    """A block's lines, with their endings. Only LF ends a line."""
    return BytesIO(block)


def batches(block: bytes) -> Iterator[list[bytes]]:
    """The same, in lists that stay short even if the lines are tiny."""
    lines = split(block)
    while batch := list(islice(lines, _BATCH_LINES)):
        yield batch


def is_blank(line: bytes) -> bool:
    return len(line) < OVERLONG and not line.strip(b" \t\r\n")
