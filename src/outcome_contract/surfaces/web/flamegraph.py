"""Where each Segment of a tree stands in its flamegraph."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

Tree = Mapping[str, Any]
"""A valid Segment as JSON."""


class Cell(Struct):
    """One Segment's place. `left` and `width` are percentages of the whole graph."""

    segment: Tree
    depth: int
    left: float
    width: float

    @property
    def failed(self) -> bool:
        return is_failure(self.segment)


def is_failure(segment: Tree) -> bool:
    return bool(segment["outcome"]["kind"] == "Failure")


def children(segment: Tree) -> Sequence[Tree]:
    return segment.get("children") or ()


def lay_out(root: Tree) -> list[Cell]:
    """The cells, depth first. Children share their parent's whole width by subtree size."""
    sizes: dict[str, int] = {}
    cells: list[Cell] = []

    def measure(segment: Tree) -> int:
        size = sizes[segment["id"]] = 1 + sum(map(measure, children(segment)))
        return size

    def place(segment: Tree, depth: int, left: float, width: float) -> None:
        cells.append(Cell(segment, depth, left, width))
        for child in children(segment):
            share = width * sizes[child["id"]] / (sizes[segment["id"]] - 1)
            place(child, depth + 1, left, share)
            left += share

    measure(root)
    place(root, 0, 0.0, 100.0)
    return cells
