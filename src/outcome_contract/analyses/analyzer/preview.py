"""What would be sent to the analyzer, for a dry run or a confirmation. Nothing is started."""

from typing import Any

from sqlalchemy import Connection, Select, case, func

from outcome_contract.analyses.analyzer.command import Analyzer, PromptSettings
from outcome_contract.analyses.analyzer.prompt import build_prompt
from outcome_contract.analyses.sessions.session import find_session, require_analyzable
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.store import Store
from outcome_contract.store.tables import sessions

# Someone is waiting for the answer, so past these sizes it is estimated without any reading.
_MOST_SESSIONS_READ = 500
_MOST_BYTES_READ = 10_000_000
_BYTES_AROUND_A_TEXT = 45
_SIZE = sessions.c.transcript_bytes + sessions.c.transcript_events * _BYTES_AROUND_A_TEXT


def to_be_sent(db: Connection, members: Select[Any], analyzer: Analyzer) -> dict[str, Any]:
    """How many prompts would go to which command, and their size. `members` selects the ids."""
    settings = analyzer.prompt
    clipped = case((settings.transcript_bytes > _SIZE, _SIZE), else_=settings.transcript_bytes)
    sums = members.with_only_columns(func.count(), func.sum(_SIZE), func.sum(clipped))
    count, stored, sent = db.execute(sums.order_by(None)).one()
    exact = count <= 1 or (count <= _MOST_SESSIONS_READ and stored <= _MOST_BYTES_READ)
    if exact:
        ids = db.scalars(members).all()
        total = sum(len(build_prompt(id_, load_transcript(db, id_), settings).text) for id_ in ids)
    else:
        total = count * len(build_prompt(0, [], settings).text) + int(sent)
    return {
        "count": count,
        "bytes": total,
        "bytes_exact": exact,
        "command": analyzer.shown,
    }


def prompt_for(store: Store, session: int | str) -> bytes:
    """Exactly what an analyzer would read for this session."""
    with store.read() as db:
        target = find_session(db, session)
        require_analyzable(target)
        events = load_transcript(db, target.id)
    return build_prompt(target.id, events, PromptSettings.from_environment()).text
