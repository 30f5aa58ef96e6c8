"""The stored form of a Segment tree, and walking it."""

from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]

_META = ("event_range", "wall_clock_s", "tokens_in", "tokens_out", "model")


def stored_form(segment: Node) -> Node:
    """A valid tree with exactly the contract's keys: unknown ones dropped, absent ones null."""
    trigger, goal, outcome = segment["trigger"], segment["goal"], segment["outcome"]
    meta = segment.get("meta") or {}
    return {
        "id": segment["id"],
        "trigger": {"kind": trigger["kind"], "source": trigger["source"]},
        "goal": {"text": goal["text"], "kind": goal["kind"]},
        "outcome": {"kind": outcome["kind"], "explanation": outcome["explanation"]},
        "meta": {key: meta.get(key) for key in _META},
        "children": [stored_form(child) for child in segment.get("children") or ()],
    }


def walk(root: Node) -> Iterator[tuple[Node, int]]:
    """Each Segment of a stored tree, depth first, with its depth: 0 for the root."""
    pending = [(root, 0)]
    while pending:
        segment, depth = pending.pop()
        yield segment, depth
        pending += [(child, depth + 1) for child in reversed(segment["children"])]


def is_failure(segment: Node) -> bool:
    """Whether a Segment missed its own goal."""
    return bool(segment["outcome"]["kind"] == "Failure")
