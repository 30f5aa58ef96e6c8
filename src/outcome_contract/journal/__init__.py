"""The operation journal: record what operations did, durably, and read it back."""

from outcome_contract.journal.errors import (
    DamagedJournal,
    DuplicateOperation,
    JournalReplaced,
    ReadOnlyJournal,
)
from outcome_contract.journal.events import (
    EVENTS_PER_OUTCOME,
    EntryAppended,
    Event,
    OperationSettled,
    events_of,
)
from outcome_contract.journal.journal import Journal
from outcome_contract.journal.records import Draft, Page
from outcome_contract.journal.tail import POLL_SECONDS, Tail
from outcome_contract.journal.timing import Timing

__all__ = [
    "EVENTS_PER_OUTCOME",
    "POLL_SECONDS",
    "DamagedJournal",
    "Draft",
    "DuplicateOperation",
    "EntryAppended",
    "Event",
    "Journal",
    "JournalReplaced",
    "OperationSettled",
    "Page",
    "ReadOnlyJournal",
    "Tail",
    "Timing",
    "events_of",
]
