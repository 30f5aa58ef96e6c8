"""Cutting files and streams into documents, on several cores where that pays."""

from outcome_contract.checking.sources.chains import WholeChain
from outcome_contract.checking.sources.files import FileResult, Progress, check_files
from outcome_contract.checking.sources.journals import CheckedLines, JournalCheck
from outcome_contract.checking.sources.paths import STDIN, find_files
from outcome_contract.checking.sources.workers import Workers, usable_cores

__all__ = [
    "STDIN",
    "CheckedLines",
    "FileResult",
    "JournalCheck",
    "Progress",
    "WholeChain",
    "Workers",
    "check_files",
    "find_files",
    "usable_cores",
]
