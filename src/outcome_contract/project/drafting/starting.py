"""Writing a project's first files."""

import os
from pathlib import Path

from outcome_contract.errors import Failed

PROJECT_TEXT = """\
# `outcomes schema project` describes every key. Paths are relative to this file.

[validate]
strict = false  # true fails on warnings too

[evidence]
folder = "evidence"  # holds CAPABILITY/OPERATION.schema.json
require = false  # true refuses a record whose operation has no schema

# What `outcomes generate` writes:
# [generate]
# python = "outcomes_generated.py"
# typescript = "src/outcomes.generated.ts"
# go = "outcomes"  # a package's folder
"""


def write_new(path: Path, text: str) -> bool:
    """Write a file unless something has its name, and say whether it was written."""
    if os.path.lexists(path):
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            try:
                file.write(text.encode())
                file.flush()
            except OSError:
                path.unlink()  # or the next run would keep half a file
                raise
    except OSError as error:
        problem = f"it cannot be written ({error.strerror})"
        raise Failed("unwritable", str(path), problem, "correct that, and run it again") from None
    return True
