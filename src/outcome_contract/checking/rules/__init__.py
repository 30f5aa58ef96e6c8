"""The hand-written rules, one module for each contract. They read models, never JSON."""

from collections.abc import Callable
from typing import Any, NamedTuple

from outcome_contract.checking.rules import action, journal, operation, segment
from outcome_contract.findings import Finding


class Rules(NamedTuple):
    """What a document must obey beyond its schema. `DocumentType` says how each is used."""

    #: The findings of a model.
    check: Callable[[Any], list[Finding]] = lambda model: []
    #: The fault, if any, that stops the check. It is given a plain object of any shape.
    limit: Callable[[dict[str, Any]], Finding | None] = lambda value: None
    #: A quicker `check`, if there is one, for a model and the text that it was decoded from.
    check_decoded: Callable[[Any, bytes], list[Finding]] | None = None


#: By the name of the shape's schema. One with no rules needs no entry.
RULES = {
    "action-outcome": Rules(action.check_action, action.action_limit),
    "operation-outcome": Rules(operation.check_operation, check_decoded=operation.check_operation),
    "journal-header": Rules(limit=journal.header_limit),
    "journal-entry": Rules(journal.check_entry),
    "analysis": Rules(segment.check_analysis, segment.analysis_limit),
    "segment": Rules(segment.check_tree, segment.tree_limit),
}


def rules_of(shape: str) -> Rules:
    return RULES.get(shape, Rules())
