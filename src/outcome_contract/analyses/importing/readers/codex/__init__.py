"""Codex: `sessions/Y/M/D/rollout-<time>-<id>.jsonl`, which may be compressed with zstd."""

from outcome_contract.analyses.importing.readers.codex.names import INDEX, index_of, thread_names
from outcome_contract.analyses.importing.readers.codex.reader import identify, read

__all__ = ["INDEX", "identify", "index_of", "read", "thread_names"]
