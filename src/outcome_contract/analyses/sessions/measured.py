"""A session's measures, which are kept as columns so that no list reads a transcript."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Row

from outcome_contract.analyses.events import TOKENS

_PLAIN = ("cost_usd", "unpriced", "tool_calls", "tool_failures")


def measured_columns(measures: Mapping[str, Any]) -> dict[str, Any]:
    """The columns that hold `measures`."""
    usage = measures["usage"] or {}
    return {
        "transcript_events": measures["events"],
        "agent_s": measures["agent_s"],
        **{f"{key}_tokens": usage.get(key) for key in TOKENS},
        **{key: measures[key] for key in _PLAIN},
    }


def describe_measures(row: Row[Any]) -> dict[str, Any]:
    """The measures in a row that has the columns `MEASURED`."""
    usage = {key: getattr(row, f"{key}_tokens") for key in TOKENS}
    return {
        "events": row.transcript_events,
        "agent_s": row.agent_s,
        "usage": None if row.input_tokens is None else usage,
        **{key: getattr(row, key) for key in _PLAIN},
    }
