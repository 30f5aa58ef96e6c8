"""Keeping a journal in a file: its lock, its index, and reading it through."""

from outcome_contract.journal.file.locking import Stamp, stamp_of
from outcome_contract.journal.file.scan import Scan
from outcome_contract.journal.file.storage import JournalFile

__all__ = ["JournalFile", "Scan", "Stamp", "stamp_of"]
