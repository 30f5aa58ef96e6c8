"""Holding a tree to its session's transcript: which ranges are real, and what they measure."""

from functools import cached_property
from typing import Any

from outcome_contract.analyses.events import Span, Timeline
from outcome_contract.analyses.trees.segments import Node, is_failure, walk
from outcome_contract.findings import Finding
from outcome_contract.models import Problem
from outcome_contract_generated import messages

Measures = dict[str, Any]

#: Each figure that a Segment's `meta` can state, and the measure that takes its place.
_CLAIMS = {"wall_clock_s": "agent_s", "tokens_in": "usage", "tokens_out": "usage"}


class Grounding:
    """A stored tree against a transcript.

    A range resolves if both of its events exist, in order. One that strays outside its parent's
    is a fault, but is still measured. A Segment with no range is neither.
    """

    def __init__(self, root: Node, timeline: Timeline) -> None:
        self.root, self.timeline = root, timeline
        self.problems: list[Problem] = []
        #: The code of each faulty Segment's problem, by its id.
        self.faults: dict[str, str] = {}
        #: How many Failures do not resolve, and lie in no Failure that does.
        self.unmeasured_failures = 0
        self._spans: dict[str, Span] = {}
        self._failed_spans: list[Span] = []
        # By depth: the nearest Segment that resolves, and whether a Failure has on the way there.
        above: list[tuple[str | None, bool]] = [(None, False)]
        for segment, depth in walk(root):
            outer, covered = above[depth]
            span = self._resolve(segment, outer)
            if span:
                outer, self._spans[segment["id"]] = segment["id"], span
            if is_failure(segment):
                self._failed_spans += [span] if span else []
                covered = covered or span is not None
                self.unmeasured_failures += not covered
            above[depth + 1 :] = [(outer, covered)]

    def span_of(self, segment_id: str) -> Span | None:
        """Where a Segment's events stand, if its range resolves."""
        return self._spans.get(segment_id)

    def measures_of(self, segment_id: str) -> Measures | None:
        """A Segment's measures, if its range resolves."""
        span = self.span_of(segment_id)
        return span and self.timeline.measure(span)

    @cached_property
    def measured(self) -> dict[str, Measures]:
        """The measures of each Segment whose range resolves, by its id."""
        return {id_: self.timeline.measure(span) for id_, span in self._spans.items()}

    @cached_property
    def failed(self) -> Measures | None:
        """The measures of the events in any Failure. None if no Failure resolves but some exist."""
        if self.unmeasured_failures and not self._failed_spans:
            return None
        return self.timeline.measure(*self._failed_spans)

    def claimed(self) -> dict[str, list[str]]:
        """By Segment id, the figures in `meta` for which the transcript gives no measure."""
        found = {}
        for segment, _ in walk(self.root):
            measures = self.measured.get(segment["id"], {})
            if keys := [
                key
                for key, measure in _CLAIMS.items()
                if segment["meta"][key] is not None and measures.get(measure) is None
            ]:
                found[segment["id"]] = keys
        return found

    def _resolve(self, segment: Node, outer: str | None) -> Span | None:
        if not (cited := segment["meta"]["event_range"]):
            return None
        id_ = segment["id"]
        pointer = f"/root{id_.removeprefix('S0').replace('.', '/children/')}/meta/event_range"
        if span := self._inside(self._spans[outer] if outer else self.timeline.whole, *cited):
            return span
        span = self.timeline.span(*cited)
        if span is None:
            unknown = [
                messages.segment_unknown_event(f"{pointer}/{end}", event)
                for end, event in enumerate(cited)
                if self.timeline.position(event) is None
            ]
            self._report(id_, *unknown or [messages.segment_range_order(pointer, *cited)])
        elif outer:
            self._report(id_, messages.segment_range_outside(pointer, id_, outer))
        return span

    def _inside(self, outer: Span, first: str, last: str) -> Span | None:
        """The range as it reads inside `outer`, where an id may occur for the second time."""
        span = self.timeline.span(first, last, start=outer.start)
        return span if span and self.timeline.position(last, span.start) in range(*outer) else None

    def _report(self, segment_id: str, *findings: Finding) -> None:
        self.faults[segment_id] = findings[0].code
        self.problems += [finding.problem() for finding in findings]
