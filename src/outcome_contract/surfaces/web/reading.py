"""One analysis as it is drawn: its tree, and what is known of it beyond the tree's own word."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Self, TypedDict

import msgspec
from msgspec import Struct

from outcome_contract.surfaces.web.flamegraph import Tree, children

#: What a flamegraph can take its widths from, other than subtree size: each name and its measure.
WIDTHS = {"cost": "cost_usd", "time": "agent_s"}
_CLAIMS = ("wall_clock_s", "tokens_in", "tokens_out")


class Measures(TypedDict):
    events: int
    agent_s: float | None
    usage: dict[str, int] | None
    cost_usd: float | None
    unpriced: int | None
    tool_calls: int | None
    tool_failures: int | None


class Grounding(Struct):
    """The keys of the `analysis` view that hold a tree to its transcript."""

    measured: dict[str, Measures]
    failed: Measures | None
    unmeasured_failures: int
    ungrounded: dict[str, str]
    claimed: dict[str, list[str]]


class Reading(Struct):
    """`grounding` is None for a tree that comes without its transcript's measures."""

    root: Tree
    notes: str | None = None
    title: str | None = None
    stale: bool = False
    superseded: bool = False
    grounding: Grounding | None = None

    @classmethod
    def of(cls, analysis: Mapping[str, Any], view: Mapping[str, Any]) -> Self:
        """From an analysis with a valid `root`, and the view around it. Either may be a file's."""
        reading = cls(analysis["root"], stale=analysis.get("stale") is True)
        reading.superseded = bool(analysis.get("superseded_at"))
        if isinstance(notes := analysis.get("notes"), str):
            reading.notes = notes
        match view.get("session") or analysis:
            case {"title": str(title)} if title.strip():
                reading.title = title
            case {"slug": str(slug)}:
                reading.title = slug
            case {"session_id": int() | str() as session}:
                reading.title = f"Session {session}"
        with suppress(msgspec.ValidationError):
            reading.grounding = msgspec.convert(view, Grounding)
        return reading

    def warnings(self) -> Iterator[tuple[str, str]]:
        """Why it may not be the last word: each a statement and its reason."""
        if self.superseded:
            yield "This reading is superseded.", "A later analysis took its place."
        if self.stale:
            yield "This analysis is stale.", "The transcript has changed since it was read."

    @property
    def measured(self) -> Mapping[str, Mapping[str, Any]]:
        """By Segment id, the measures of each that cites real events."""
        return self.grounding.measured if self.grounding else {}

    @property
    def faults(self) -> Mapping[str, str]:
        """By Segment id, the code of what is wrong with the range that it cites."""
        return self.grounding.ungrounded if self.grounding else {}

    def claims(self) -> dict[str, dict[str, Any]]:
        """By Segment id, the figures in its `meta` that no measure takes the place of."""
        found, pending = {}, [self.root]
        while pending:
            segment = pending.pop()
            pending += children(segment)
            id_, meta = segment["id"], segment.get("meta") or {}
            keys = self.grounding.claimed.get(id_, ()) if self.grounding else _CLAIMS
            if own := {k: meta[k] for k in _CLAIMS if k in keys and meta.get(k) is not None}:
                found[id_] = own
        return found

    def weights(self, width: str | None) -> dict[str, float] | None:
        """Each Segment's cost or time, by id. None if `width` names neither, or none is known."""
        if width not in WIDTHS:
            return None
        measure = WIDTHS[width]
        return {id_: each[measure] for id_, each in self.measured.items() if each[measure]} or None

    def widths(self) -> list[str]:
        """Those of `WIDTHS` that have been measured."""
        return [width for width in WIDTHS if self.weights(width)]
