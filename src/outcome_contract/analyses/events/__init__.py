"""A transcript's events: their one order, and what is measured from them. No database is used."""

from outcome_contract.analyses.events.calls import Call, tally_calls, tool_calls
from outcome_contract.analyses.events.event import MAIN, TOKENS, Event
from outcome_contract.analyses.events.timeline import Span, Timeline

__all__ = ["MAIN", "TOKENS", "Call", "Event", "Span", "Timeline", "tally_calls", "tool_calls"]
