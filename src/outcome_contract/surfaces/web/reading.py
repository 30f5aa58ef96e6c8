"""One analysis as it is drawn: its tree, and what is known of it beyond the tree's own word."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Self, TypedDict

import msgspec
from msgspec import Struct

from outcome_contract.surfaces.web.flamegraph import Tree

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
            case {"title": str(title)} | {"slug": str(title)}:
                reading.title = title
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

    def measures(self, segment: Tree) -> Measures | None:
        return self.grounding.measured.get(segment["id"]) if self.grounding else None

    def fault(self, segment: Tree) -> str | None:
        """The code of what is wrong with the Segment's range."""
        return self.grounding.ungrounded.get(segment["id"]) if self.grounding else None

    def claims(self, segment: Tree) -> dict[str, Any]:
        """The figures in the Segment's `meta` that no measure takes the place of."""
        meta = segment.get("meta") or {}
        keys = self.grounding.claimed.get(segment["id"], ()) if self.grounding else _CLAIMS
        return {key: meta[key] for key in _CLAIMS if key in keys and meta.get(key) is not None}

    def weights(self, width: str | None) -> dict[str, float] | None:
        """Each Segment's cost or time, by id. None if `width` names neither, or none is known."""
        if not self.grounding or width not in WIDTHS:
            return None
        measured: Mapping[str, Mapping[str, Any]] = self.grounding.measured
        known = {id_: value for id_, each in measured.items() if (value := each[WIDTHS[width]])}
        return known or None

    def widths(self) -> list[str]:
        """Those of `WIDTHS` that have been measured."""
        return [width for width in WIDTHS if self.weights(width)]
