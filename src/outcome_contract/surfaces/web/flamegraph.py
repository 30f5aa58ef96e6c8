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

    @property
    def style(self) -> str:
        """Its place in CSS. A browser takes far longer over thousands of variables or sums."""
        return f"left:{self.left:.4f}%;right:{abs(100 - self.left - self.width):.4f}%"


class Graph:
    """A tree's cells: all of them depth first, in `rows` by depth, and those that failed."""

    def __init__(self, root: Tree, weights: Mapping[str, float] | None = None) -> None:
        self.cells = lay_out(root, weights)
        self.failures = [cell for cell in self.cells if cell.failed]
        self.without_width = sum(not cell.width for cell in self.cells)
        self.rows: list[list[Cell]] = []
        for cell in self.cells:
            if cell.depth == len(self.rows):
                self.rows.append([])
            self.rows[cell.depth].append(cell)


def is_failure(segment: Tree) -> bool:
    return bool(segment["outcome"]["kind"] == "Failure")


def children(segment: Tree) -> Sequence[Tree]:
    return segment.get("children") or ()


def lay_out(root: Tree, weights: Mapping[str, float] | None = None) -> list[Cell]:
    """The cells, depth first. Children share their parent's whole width by subtree size.

    With `weights`, by Segment id, they take their share of its weight instead, and what they leave
    is its own. A Segment without a weight has that of its children.
    """
    sizes: dict[str, float] = {}
    shared: dict[str, float] = {}  # The size that a Segment's whole width stands for below it.
    cells: list[Cell] = []

    def measure(segment: Tree) -> float:
        id_, inner = segment["id"], sum(map(measure, children(segment)))
        sizes[id_] = 1 + inner if weights is None else weights.get(id_, inner)
        # Children that overlap, or that ran side by side, can add up to more than their parent.
        shared[id_] = inner if weights is None else max(inner, sizes[id_])
        return sizes[id_]

    def place(segment: Tree, depth: int, left: float, width: float) -> None:
        cells.append(Cell(segment, depth, left, width))
        for child in children(segment):
            share = width * sizes[child["id"]] / (shared[segment["id"]] or 1)
            place(child, depth + 1, left, share)
            left += share

    measure(root)
    place(root, 0, 0.0, 100.0)
    return cells
