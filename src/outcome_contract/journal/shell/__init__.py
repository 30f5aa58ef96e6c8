"""The shell producer: run a command as if directly, and record how it ended."""

from outcome_contract.journal.shell.ending import Ending, task_draft
from outcome_contract.journal.shell.task import run

__all__ = ["Ending", "run", "task_draft"]
