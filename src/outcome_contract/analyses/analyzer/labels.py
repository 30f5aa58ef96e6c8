"""The short names that a prompt gives to events, and turning them back into ids."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

_LABEL = re.compile(r"(#+)([1-9][0-9]{0,9})")


class Labels:
    """`#1`, `#2`… for the events with these ids, with more `#` where an id has that form."""

    def __init__(self, ids: Sequence[str]) -> None:
        self._ids = ids
        taken = {found[1] for id_ in ids if (found := _LABEL.fullmatch(id_))}
        self._prefix = "#"
        while self._prefix in taken:
            self._prefix += "#"

    def at(self, position: int) -> str:
        """The label of the event at `position`, counted from 0."""
        return f"{self._prefix}{position + 1}"

    def resolve(self, root: object) -> dict[str, str]:
        """Replace each label that a tree cites by its id. Gives those labels, by id."""
        cited = {}
        for ends, index, found in _cited(root):
            if found[1] == self._prefix and int(found[2]) <= len(self._ids):
                ends[index] = self._ids[int(found[2]) - 1]
                cited[ends[index]] = found[0]
        return cited


def cites_labels(root: object) -> bool:
    """Whether a tree cites anything that has the form of a label."""
    return any(_cited(root))


def fill_ids(root: object) -> None:
    """Give each Segment that has no id its position."""
    for segment, position in _segments(root):
        if segment.get("id") is None:
            segment["id"] = position


def _cited(root: object) -> Iterator[tuple[list[Any], int, re.Match[str]]]:
    for segment, _ in _segments(root):
        match segment:
            case {"meta": {"event_range": list(ends)}}:
                for index, end in enumerate(ends):
                    if isinstance(end, str) and (found := _LABEL.fullmatch(end)):
                        yield ends, index, found


def _segments(root: object) -> Iterator[tuple[dict[str, Any], str]]:
    """Each Segment of a tree that has not been checked yet, with its position."""
    pending = [(root, "S0")]
    while pending:
        segment, position = pending.pop()
        if isinstance(segment, dict):
            yield segment, position
            if isinstance(children := segment.get("children"), list):
                pending += [(child, f"{position}.{n}") for n, child in enumerate(children)]
