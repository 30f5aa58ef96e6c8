"""Sessions, the agent runs that get analyzed, with their transcripts and goal checks."""

from outcome_contract.analyses.sessions.goal_checks import CRITERION_STATUSES, VERDICTS
from outcome_contract.analyses.sessions.outcomes import session_journal
from outcome_contract.analyses.sessions.records import check_record, is_json_lines, read_records
from outcome_contract.analyses.sessions.session import (
    archive_session,
    count_analyses,
    delete_session,
    require_reachable,
    session_url,
    show_session,
)
from outcome_contract.analyses.sessions.transcript import transcript_page
from outcome_contract.analyses.sessions.upsert import upsert_session, upsert_sessions

__all__ = [
    "CRITERION_STATUSES",
    "VERDICTS",
    "archive_session",
    "check_record",
    "count_analyses",
    "delete_session",
    "is_json_lines",
    "read_records",
    "require_reachable",
    "session_journal",
    "session_url",
    "show_session",
    "transcript_page",
    "upsert_session",
    "upsert_sessions",
]
