"""What analyzing some sessions would send, for a dry run or a confirmation."""

import shlex
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row

from outcome_contract.analyses.batches.analyzer import Analyzer
from outcome_contract.analyses.batches.prompt import build_prompt
from outcome_contract.analyses.transcript import load_transcript

# Someone is waiting for the answer, so past these sizes it is estimated without any reading.
_MOST_SESSIONS_READ = 500
_MOST_BYTES_READ = 10_000_000
_BYTES_AROUND_A_TEXT = 60


def cost(db: Connection, sessions: Sequence[Row[Any]], analyzer: Analyzer) -> dict[str, Any]:
    """How many prompts would go to which command, and their size together."""
    settings = analyzer.prompt
    sizes = [s.transcript_bytes + s.transcript_events * _BYTES_AROUND_A_TEXT for s in sessions]
    exact = len(sizes) <= 1 or (
        len(sizes) <= _MOST_SESSIONS_READ and sum(sizes) <= _MOST_BYTES_READ
    )
    if exact:
        prompts = (build_prompt(s.id, load_transcript(db, s.id), settings) for s in sessions)
        total = sum(len(prompt.text) for prompt in prompts)
    else:
        around = len(build_prompt(sessions[0].id, [], settings).text)
        total = sum(around + min(size, settings.transcript_bytes) for size in sizes)
    return {
        "count": len(sessions),
        "bytes": total,
        "bytes_exact": exact,
        "command": shlex.join(analyzer.command),
    }
