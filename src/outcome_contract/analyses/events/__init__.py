"""A transcript's events: their one order, and what is measured from them. No database is used."""

from outcome_contract.analyses.events.calls import Call, tally_calls, tool_calls
from outcome_contract.analyses.events.event import MAIN, RESULT_ROLES, TOKENS, Event, result_of
from outcome_contract.analyses.events.timeline import Span, Timeline

__all__ = [
    "MAIN",
    "RESULT_ROLES",
    "TOKENS",
    "Call",
    "Event",
    "Span",
    "Timeline",
    "result_of",
    "tally_calls",
    "tool_calls",
]
