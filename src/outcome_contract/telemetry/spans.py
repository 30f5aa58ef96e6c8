"""Records as spans. Every id is derived from its record, so the same record gives the same span."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Any

from opentelemetry.sdk.resources import SERVICE_NAME, OTELResourceDetector, Resource
from opentelemetry.sdk.trace import Event, ReadableSpan
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import SpanContext, Status, StatusCode, TraceFlags

from outcome_contract import __version__
from outcome_contract._json import encode, without_surrogates
from outcome_contract.models import OperationOutcome

if TYPE_CHECKING:
    from outcome_contract.analyses.timing import TimedAnalysis, TimedSegment

_SCOPE = InstrumentationScope("outcome-contract", __version__)
_EPOCH = datetime.fromtimestamp(0, UTC)
_SAMPLED = TraceFlags(TraceFlags.SAMPLED)
_STATUSES = {True: Status(StatusCode.ERROR), False: Status()}


def outcome_span(journal_id: str, outcome: OperationOutcome) -> ReadableSpan:
    """A trace of one span, which holds none of the evidence."""
    try:
        end = _nanoseconds(datetime.fromisoformat(outcome.timestamp.upper()))
    except ValueError:  # The year 0, which the contract allows and Python does not.
        end = -1
    failed = outcome.result == "failed"
    attributes = {
        "outcome.operation_id": outcome.operation_id,
        "outcome.capability": outcome.capability,
        "outcome.operation": outcome.operation,
        "outcome.result": outcome.result,
        "outcome.journal.id": journal_id,
        "outcome.entry.id": outcome.id,
        "error.type": outcome.result if failed else None,
    }
    return _span(
        f"{outcome.capability}/{outcome.operation}",
        _context(["outcome", journal_id, outcome.id], ""),
        (end - outcome.duration_ms * 10**6, end),
        attributes,
        failed,
    )


def analysis_spans(analysis: TimedAnalysis) -> Iterator[ReadableSpan]:
    """A trace with a span for each Segment. One with no times is an instant in its parent."""
    trace = ["analysis", analysis.slug, str(_nanoseconds(analysis.analyzed_at))]
    shared = {
        "gen_ai.conversation.id": analysis.slug,
        "gen_ai.agent.name": analysis.agent_runtime,
        "gen_ai.request.model": analysis.model,
        "outcome.agent_root": analysis.agent_root,
        "outcome.analysis.stale": analysis.stale,
    }
    starts = {"": _nanoseconds(analysis.session_created_at)}
    for timed in analysis.segments:
        segment = timed.segment
        position, verdict = segment["id"], segment["outcome"]["kind"]
        parent = position.rpartition(".")[0]
        start, end = (
            (round(t * 1e6) * 1000 for t in timed.times) if timed.times else [starts[parent]] * 2
        )
        starts[position] = start
        evaluation = {
            "gen_ai.evaluation.name": "goal",
            "gen_ai.evaluation.score.label": verdict,
            "gen_ai.evaluation.score.value": float(verdict == "Success"),
            "gen_ai.evaluation.explanation": segment["outcome"]["explanation"],
        }
        yield _span(
            segment["goal"]["text"],
            _context(trace, position),
            (start, end),
            shared | evaluation | _segment_attributes(timed),
            verdict == "Failure",
            parent=_context(trace, parent) if parent else None,
            events=[Event("gen_ai.evaluation.result", _stated(evaluation), end)],
        )


def _segment_attributes(timed: TimedSegment) -> dict[str, Any]:
    """Only what was measured. A figure that the tree merely claims is not sent."""
    segment, measures = timed.segment, timed.measures or {}
    attributes = {
        "gen_ai.operation.name": "invoke_agent",
        "outcome.segment.id": segment["id"],
        "outcome.segment.goal.kind": segment["goal"]["kind"],
        "outcome.segment.trigger.kind": segment["trigger"]["kind"],
        "outcome.segment.trigger.source": segment["trigger"]["source"],
        "outcome.segment.measured": bool(measures),
        "error.type": "Failure" if segment["outcome"]["kind"] == "Failure" else None,
        **{f"outcome.measured.{key}": value for key, value in measures.items() if key != "usage"},
    }
    if usage := measures.get("usage"):
        # In the conventions, input tokens include the cached ones.
        cached = usage["cache_read"] + usage["cache_write"]
        attributes["gen_ai.usage.input_tokens"] = usage["input"] + cached
        attributes["gen_ai.usage.output_tokens"] = usage["output"]
        attributes["gen_ai.usage.cache_read.input_tokens"] = usage["cache_read"]
        attributes["gen_ai.usage.cache_creation.input_tokens"] = usage["cache_write"]
    return attributes


def _span(
    name: str,
    context: SpanContext,
    times: tuple[int, int],
    attributes: Mapping[str, Any],
    failed: bool,
    **others: Any,
) -> ReadableSpan:
    return ReadableSpan(
        without_surrogates(name),
        context,
        resource=_resource(),
        attributes=_stated(attributes),
        status=_STATUSES[failed],
        start_time=times[0],
        end_time=times[1],
        instrumentation_scope=_SCOPE,
        **others,
    )


def _stated(attributes: Mapping[str, Any]) -> dict[str, Any]:
    """Without what is unknown, and with only text that protobuf can hold."""
    return {
        key: without_surrogates(value) if type(value) is str and not value.isascii() else value
        for key, value in attributes.items()
        if value is not None
    }


def _context(trace: list[str], position: str) -> SpanContext:
    trace_id = hashlib.sha256(encode(trace)).digest()[:16]
    span_id = hashlib.sha256(trace_id + position.encode()).digest()[:8]
    return SpanContext(int.from_bytes(trace_id), int.from_bytes(span_id), False, _SAMPLED)


def _nanoseconds(time: datetime) -> int:
    return (time - _EPOCH) // timedelta(microseconds=1) * 1000


class _OnlyResource(Resource):
    """The exporter hashes each span's resource, which a plain one does by writing its JSON."""

    __hash__ = object.__hash__


@cache
def _resource() -> Resource:
    """OTEL_SERVICE_NAME and OTEL_RESOURCE_ATTRIBUTES, and nothing that differs from run to run."""
    return _OnlyResource({SERVICE_NAME: "outcomes", **OTELResourceDetector().detect().attributes})
