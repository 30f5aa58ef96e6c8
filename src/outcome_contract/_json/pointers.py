"""JSON Pointers (RFC 6901)."""

from collections.abc import Iterator


def child(pointer: str, key: str | int) -> str:
    """The JSON Pointer to a member of what `pointer` points at."""
    return f"{pointer}/{str(key).replace('~', '~0').replace('/', '~1')}"


def lineage(pointer: str) -> Iterator[str]:
    """The pointer, then each of its ancestors up to the root."""
    yield pointer
    while pointer:
        pointer = pointer.rpartition("/")[0]
        yield pointer
