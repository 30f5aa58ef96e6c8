"""Cutting files and streams into documents, on several cores where that pays."""

from outcome_contract.checking.sources.chains import WholeChain
from outcome_contract.checking.sources.files import FileResult, Progress, check_files
from outcome_contract.checking.sources.journals import CheckedLines, JournalCheck
from outcome_contract.checking.sources.opening import (
    COMPRESSIONS,
    require_read_to,
    size_of,
    unpacked_blocks,
)
from outcome_contract.checking.sources.paths import STDIN, STDIN_NAME, File, find_files
from outcome_contract.checking.sources.workers import Workers, usable_cores

__all__ = [
    "COMPRESSIONS",
    "STDIN",
    "STDIN_NAME",
    "CheckedLines",
    "File",
    "FileResult",
    "JournalCheck",
    "Progress",
    "WholeChain",
    "Workers",
    "check_files",
    "find_files",
    "require_read_to",
    "size_of",
    "unpacked_blocks",
    "usable_cores",
]
