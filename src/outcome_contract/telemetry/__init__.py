"""Outcomes and analyses as OpenTelemetry spans, and sending those over OTLP."""

from outcome_contract.telemetry.sending import Sender, Tally
from outcome_contract.telemetry.spans import analysis_spans, outcome_span

__all__ = ["Sender", "Tally", "analysis_spans", "outcome_span"]
