"""The operation journal: record what operations did, durably, and read it back."""

from outcome_contract.journal.errors import DamagedJournal, DuplicateOperation, ReadOnlyJournal
from outcome_contract.journal.events import EntryAppended, Event, OperationSettled
from outcome_contract.journal.journal import Journal, Page
from outcome_contract.journal.records import Draft
from outcome_contract.journal.timing import Timing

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
