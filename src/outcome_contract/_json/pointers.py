"""JSON Pointers (RFC 6901)."""

from collections.abc import Iterator
from typing import Any


def child(pointer: str, key: str | int) -> str:
    """The JSON Pointer to a member of what `pointer` points at."""
    return f"{pointer}/{str(key).replace('~', '~0').replace('/', '~1')}"


def steps_of(pointer: str) -> list[str]:
    """The keys and indexes that a pointer follows from the root, all as text."""
    return [step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:]]


def objects_in(value: Any, pointer: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object in a JSON value, with its pointer."""
    if isinstance(value, dict):
        yield pointer, value
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from objects_in(item, child(pointer, key))


def lineage(pointer: str) -> Iterator[str]:
    """The pointer, then each of its ancestors up to the root."""
    yield pointer
    while pointer:
        pointer = pointer.rpartition("/")[0]
        yield pointer
