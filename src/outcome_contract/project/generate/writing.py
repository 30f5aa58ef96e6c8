"""Comparing generated text with what is on disk, and replacing only what was generated."""

import os
from pathlib import Path

from outcome_contract.errors import Failed, Refused
from outcome_contract.project.files import replace_file
from outcome_contract.project.generate.model import NOTICE


def state_of(path: Path, text: str) -> str:
    """Whether a file is current, missing or stale. Raises `Refused` if it is someone's own."""
    try:
        data = path.read_bytes() if path.is_file() or path.is_dir() else None
    except OSError as error:
        problem = f"it cannot be read ({error.strerror})"
        raise Refused("unreadable", str(path), problem, "name a file in [generate]") from None
    if data is None and not os.path.lexists(path):
        return "missing"
    # A checkout or an editor may have changed its line ends, or added a byte order mark.
    found = (data or b"").decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    if data is None or (found and NOTICE not in found.partition("\n")[0]):
        problem = "`outcomes generate` did not write it, so nothing was written"
        fix = "move it away, or name another path in [generate]"
        raise Refused("not-generated", str(path), problem, fix)
    return "current" if found == text else "stale"


def write(path: Path, text: str) -> None:
    try:
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, text.encode())
    except OSError as error:
        problem = f"it cannot be written ({error.strerror})"
        raise Failed("unwritable", str(path), problem, "name a writable place") from error
