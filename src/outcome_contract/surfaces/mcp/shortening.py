"""Shortening any JSON object to a number of characters, with a note of each part left out."""

import json
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable
from typing import Any

from outcome_contract._json.pointers import child
from outcome_contract.operations import Json

# A member of an object is not shortened below this. It would no longer say anything.
_LEAST_SHARE = 1000
_SEPARATOR = len(", ")


def size(value: object) -> int:
    """The characters of `value` as JSON, in the roomy form that some hosts write."""
    return len(json.dumps(value))


def how_many_fit(items: Iterable[object], room: int) -> int:
    """How many of the first items fit in `room` characters."""
    count = 0
    for item in items:
        if (room := room - size(item) - _SEPARATOR) < 0:
            break
        count += 1
    return count


def shortened(body: Json, room: int) -> tuple[Json, dict[str, str]]:
    """`body` in about `room` characters, and what is left of each shortened part, by pointer."""
    notes: dict[str, str] = {}
    return _members(body, room, "", notes), notes


def _start_of(value: Any, room: int, pointer: str, notes: dict[str, str]) -> Any:
    """The start of a value that is longer than `room`."""
    match value:
        case str():
            kept = value[: bisect_right(range(1, room), room, key=lambda end: size(value[:end]))]
            notes[pointer] = f"the first {len(kept):,} of {len(value):,} characters"
            return kept
        case [first, *_]:
            count = how_many_fit(value, room)
            if len(value) > 1:
                notes[pointer] = f"the first {max(count, 1):,} of {len(value):,} items"
            return value[:count] or [_start_of(first, room, child(pointer, 0), notes)]
        case {"children": list()} if pointer.endswith("analysis/root"):
            return _top_of_tree(value, room, pointer, notes)
        case dict():
            return _members(value, room, pointer, notes)
    return value


def _members(value: Json, room: int, pointer: str, notes: dict[str, str]) -> Json:
    """Small members stay whole, and the large ones share the rest. Of too many, the first stay."""
    sizes: dict[str, int] = {}
    promised = 0
    for key, member in value.items():
        label, length = size(key) + 2 * _SEPARATOR, size(member)
        promised += min(length, _LEAST_SHARE)
        if promised + label > room:
            notes[pointer] = f"the first {len(sizes):,} of {len(value):,} keys"
            break
        sizes[key] = length
        room -= label
    kept = {}
    for done, key in enumerate(sorted(sizes, key=sizes.__getitem__)):
        share = max(room // (len(sizes) - done), _LEAST_SHARE)
        kept[key] = value[key]
        if sizes[key] > share:
            kept[key] = _start_of(value[key], share, child(pointer, key), notes)
        room -= size(kept[key])
    return {key: kept[key] for key in sizes}


def _top_of_tree(root: Json, room: int, pointer: str, notes: dict[str, str]) -> Json:
    """The highest Segments. One that has lost children counts them, so as not to seem a leaf."""
    top = _members(root | {"children": []}, room // 2, pointer, notes)
    room -= size(top)
    waiting = deque((top, segment) for segment in root["children"])
    kept = total = 1
    while waiting:
        parent, segment = waiting.popleft()
        own = segment | {"children": []}
        total += 1
        if room > 0 and (room := room - size(own | {"children_cut": 1000})) > 0:
            parent["children"].append(own)
            kept += 1
        else:
            parent["children_cut"] = parent.get("children_cut", 0) + 1
        waiting += ((own, below) for below in segment["children"])
    if kept < total:
        notes[child(pointer, "children")] = (
            f"the highest {kept:,} of the tree's {total:,} Segments (see each children_cut)"
        )
    return top
