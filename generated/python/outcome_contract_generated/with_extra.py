"""Generated from schemas/ by `nox -s generate`. Do not edit."""

from typing import Any, Final

from outcome_contract_generated import models


class ActionOutcome(models.ActionOutcome, kw_only=True):
    "What became of an action, in Ouro's outcome/1 format. The action.* rules say what each state requires. Other top-level keys carry the action's results. `extra` holds its other top-level keys."

    extra: dict[str, Any] = {}


class JournalHeader(models.JournalHeader, kw_only=True):
    'The first line of a journal. It is not part of the chain, and other keys are ignored. `extra` holds its other top-level keys.'

    extra: dict[str, Any] = {}


class JournalEntry(models.JournalEntry, kw_only=True):
    'A journal line that is not an operation outcome. Only its place in the chain is checked; its other keys are its payload. `extra` holds its other top-level keys.'

    extra: dict[str, Any] = {}


#: Each of these classes, by the model that it extends.
WITH_EXTRA: Final[dict[type, Any]] = {models.ActionOutcome: ActionOutcome, models.JournalHeader: JournalHeader, models.JournalEntry: JournalEntry}
