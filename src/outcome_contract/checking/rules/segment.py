"""The rules of a Segment tree, and of the analysis around one.

Each Segment's outcome is its own: no rule compares a child's with its parent's.
"""

from typing import Any

from outcome_contract.findings import Finding
from outcome_contract.models import Analysis, Segment, SegmentMeta
from outcome_contract_generated import messages
from outcome_contract_generated.limits import (
    MAX_META_CHARS,
    MAX_NOTES_CHARS,
    MAX_SEGMENT_DEPTH,
    MAX_SEGMENTS,
)

#: The first indexes as text, since looking one up is quicker than writing it.
_FEW = 100
_NUMERALS = tuple(map(str, range(_FEW)))


def check_analysis(analysis: Analysis) -> list[Finding]:
    found = check_tree(analysis.root, "/root")
    past_limit = found and found[0].pointer == "/root"
    if analysis.notes and len(analysis.notes) > MAX_NOTES_CHARS and not past_limit:
        found.append(messages.segment_long_notes("/notes", len(analysis.notes)))
    return found


def check_tree(root: Segment, base: str = "") -> list[Finding]:
    """The findings of a tree whose root is at the pointer `base`."""
    found: list[Finding] = []
    count = 0
    level = [("S", [root])]  # each run of siblings at one depth, with the start of their ids
    for _ in range(MAX_SEGMENT_DEPTH):
        below = []
        for prefix, siblings in level:
            count += len(siblings)
            if count > MAX_SEGMENTS:
                return [messages.segment_too_many(base)]
            for index, segment in enumerate(siblings):
                position = prefix + (_NUMERALS[index] if index < _FEW else str(index))
                if segment.id != position:
                    pointer = f"{_at(base, position)}/id"
                    found.append(messages.segment_id(pointer, segment.id, position))
                if segment.trigger.kind == "Correction":
                    if index == 0:
                        found.append(_nothing_to_correct(base, position))
                    elif siblings[index - 1].outcome.kind == "Success":
                        found.append(_corrects_success(base, position, f"{prefix}{index - 1}"))
                if meta := segment.meta:
                    first, last = meta.event_range or ("", "")
                    if len(meta.model or "") + len(first) + len(last) > MAX_META_CHARS:
                        found += _long_meta(meta, f"{_at(base, position)}/meta")
                if segment.children:
                    below.append((f"{position}.", segment.children))
        if not below:
            return found
        level = below
    return [messages.segment_too_deep(base)]


def tree_limit(root: Any, base: str = "") -> Finding | None:
    """The ceiling that a tree breaks, judged before its shape is known to be sound."""
    level, count = [root], 0
    for _ in range(MAX_SEGMENT_DEPTH):
        count += len(level)
        if count > MAX_SEGMENTS:
            return messages.segment_too_many(base)
        families = (node.get("children") for node in level if isinstance(node, dict))
        level = [node for family in families if isinstance(family, list) for node in family]
        if not level:
            return None
    return messages.segment_too_deep(base)


def analysis_limit(value: dict[str, Any]) -> Finding | None:
    return tree_limit(value.get("root"), "/root")


def _at(base: str, position: str) -> str:
    """The pointer to the Segment at a position: S0.1.2 is /children/1/children/2."""
    return base + position.removeprefix("S0").replace(".", "/children/")


def _nothing_to_correct(base: str, position: str) -> Finding:
    pointer = f"{_at(base, position)}/trigger/kind"
    if position == "S0":
        return messages.segment_correction_first_root(pointer)
    return messages.segment_correction_first_child(pointer, position)


def _corrects_success(base: str, position: str, prior: str) -> Finding:
    pointer = f"{_at(base, position)}/trigger/kind"
    return messages.segment_correction_after_success(pointer, position, prior)


def _long_meta(meta: SegmentMeta, pointer: str) -> list[Finding]:
    first, last = meta.event_range or ("", "")
    strings = {"event_range/0": first, "event_range/1": last, "model": meta.model or ""}
    return [
        messages.segment_long_meta(f"{pointer}/{key}", len(text))
        for key, text in strings.items()
        if len(text) > MAX_META_CHARS
    ]
