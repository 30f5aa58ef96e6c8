"""Cutting files and streams into documents, on several cores where that pays."""

from typing import TYPE_CHECKING

from outcome_contract.checking.lazy import on_first_use
from outcome_contract.checking.sources.files import FileResult, Progress, check_files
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

if TYPE_CHECKING:
    from outcome_contract.checking.sources.chains import WholeChain
    from outcome_contract.checking.sources.journals import CheckedLines, JournalCheck
else:  # what only a journal needs
    __getattr__ = on_first_use(
        __name__, {"chains": ("WholeChain",), "journals": ("CheckedLines", "JournalCheck")}
    )
