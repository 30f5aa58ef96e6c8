"""Keeping a journal in a file: its lock, its index, and reading it through."""

from outcome_contract.journal.file.scan import Scan
from outcome_contract.journal.file.storage import Absent, JournalFile

__all__ = ["Absent", "JournalFile", "Scan"]
