"""The operation journal: record what operations did, durably, and read it back."""

from outcome_contract.journal._journal import Journal, Page
from outcome_contract.journal._records import Draft
from outcome_contract.journal._timing import Timing
from outcome_contract.journal.errors import DamagedJournal, DuplicateOperation, ReadOnlyJournal
from outcome_contract.journal.events import EntryAppended, Event, OperationSettled

__all__ = [
    "DamagedJournal",
    "Draft",
    "DuplicateOperation",
    "EntryAppended",
    "Event",
    "Journal",
    "OperationSettled",
    "Page",
    "ReadOnlyJournal",
    "Timing",
]
