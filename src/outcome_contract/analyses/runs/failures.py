"""Why a run failed, as each kind of caller may read it.

The first line of an error is ours. The rest may quote the analyzer, and through it the transcript
or the environment, so only an operator is given it.
"""

from collections.abc import Collection
from typing import Any

from sqlalchemy import exists, func, select

from outcome_contract.analyses.runs.lifecycle import WITH_SESSION
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, runs, sessions


def error_for(error: str, *, operator: bool) -> str:
    """As much of an error as the caller may read."""
    return error if operator else error.partition("\n")[0]


def advice(session_id: int, command: str | None) -> str:
    """For an operator: what was run, where that is set, and how to try it and to retry."""
    setting = f"`{command}`, set by" if command else "the command in"
    return (
        f"The analyzer was {setting} OUTCOMES_ANALYZER, which a server reads when it starts.\n"
        f"To try it by hand: outcomes analysis prompt {session_id} | {command or 'COMMAND'}\n"
        f"To retry: outcomes analysis analyze {session_id} --wait"
    )


def last_failures(
    store: Store, session_ids: Collection[int], *, operator: bool = False
) -> dict[int, dict[str, Any]]:
    """Why each session's latest run failed, where it did and nothing has been saved since."""
    target = sessions.c.analysis_target_id
    latest = select(func.max(sessions.c.id)).where(target.in_(session_ids)).group_by(target)
    saved_since = exists().where(
        CURRENT, analyses.c.session_id == target, analyses.c.analyzed_at > runs.c.ended_at
    )
    failed = (
        select(target, runs.c.id, runs.c.error, runs.c.command)
        .select_from(WITH_SESSION)
        .where(runs.c.id.in_(latest.correlate(None)), runs.c.error.is_not(None), ~saved_since)
    )
    with store.read() as db:
        return {
            target_id: {
                "analysis_session_id": run_id,
                "error": error_for(error, operator=operator),
                **({"advice": advice(target_id, command)} if operator else {}),
            }
            for target_id, run_id, error, command in db.execute(failed)
        }


def last_failure(store: Store, session_id: int, *, operator: bool = False) -> dict[str, Any] | None:
    """`last_failures` for one session."""
    return last_failures(store, [session_id], operator=operator).get(session_id)
