"""The shell producer: run a command as if directly, and record how it ended."""

from outcome_contract.journal.shell.task import Ending, run, task_draft

__all__ = ["Ending", "run", "task_draft"]
