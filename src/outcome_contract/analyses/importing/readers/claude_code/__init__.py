"""Claude Code: `<project>/<uuid>.jsonl`, with `<uuid>/subagents/agent-<id>.jsonl` beside it."""

from outcome_contract.analyses.importing.readers.claude_code.reader import (
    identify,
    read,
    subagent_files,
)

__all__ = ["identify", "read", "subagent_files"]
